import { expect, test } from 'vitest';
import { card } from '../engine/sitting';
import { Club, storedGames } from './club';

const stay = { move: 'stay' };

/** The attempt gets a reason, and neither the file nor any screen shows a trace of it. */
async function expectRefused(club, attempt, reason) {
  const table = await club.table();
  const greeting = table.messages.length;
  const { snapshot } = await club.umpire.caughtUp();
  const stored = storedGames(club.folder);
  expect(await attempt()).toEqual({ refused: expect.stringMatching(reason) });
  expect(storedGames(club.folder)).toBe(stored);
  expect((await table.caughtUp()).messages.slice(greeting).map(({ type }) => type)).toEqual(['refusal']);
  expect((await club.screen(club.token('console'))).snapshot).toEqual(snapshot);
}

test('a malformed or illegal move is refused', async () => {
  const club = await Club.playing('real');
  for (const [answer, reason] of [
    [null, /not a move/],
    [card('7'), /not a move/],
    [{ ...stay, and: 'win' }, /not a move/],
    [{ move: 'keep' }, /no course to keep/],
    [{ move: 'climb', island: 'temple' }, /must be on the beach/],
  ]) {
    await expectRefused(club, () => club.umpire.answer(answer), reason);
  }
  await expectRefused(club, () => club.umpire.deal(), /does not deal/);
  await expectRefused(club, () => club.umpire.command({ do: 'win' }), /not a command/);
});

test('a card that is malformed, or says too little, is refused', async () => {
  const club = await Club.playing('real', 'dealt');
  const { umpire } = club;
  await umpire.stay();
  await expectRefused(club, () => umpire.answer(card('11')), /not a card/);
  await expectRefused(club, () => umpire.answer(card('joker')), /no jokers/);
  await expectRefused(club, () => umpire.answer(card('A', 'SHDC')), /whether it is a spade/);
  await umpire.turns('2');
  await expectRefused(club, () => umpire.answer(card('2')), /The app deals/);
});

test('a malformed request is refused', async () => {
  const club = await Club.playing('real');
  const { umpire } = club;
  const raw = async (text) => ({ refused: await umpire.refusalOf(text) });
  await expectRefused(club, () => raw('{"id":'), /not JSON/);
  await expectRefused(club, () => raw('[]'), /not a message/);
  await expectRefused(club, () => umpire.request('cheat'), /not a request/);
  await expectRefused(club, () => umpire.answer(stay, '1'), /not a request: the asking/);
  await expectRefused(club, () => umpire.request('undo', { game: 'another' }), /not open/);
});

test('of a double tap, only the first counts', async () => {
  const { umpire } = await Club.playing('real', 'real');
  const replies = await Promise.all([umpire.answer(stay), umpire.answer(stay)]);
  expect(replies).toEqual([null, { refused: 'That question is no longer open.' }]);
  expect(umpire.asking.question.key).toBe('1/1/move');
});

test('no number from before an undo counts after it, nor after a restart', async () => {
  const club = await Club.playing('real', 'real');
  const numbers = [club.umpire.asking.number];
  for (const type of ['answer', 'undo', 'redo', 'undo']) {
    await (type === 'answer' ? club.umpire.answer(stay) : club.umpire.inGame(type));
    numbers.push(club.umpire.asking.number);
  }
  const open = numbers.pop();
  for (const stale of numbers)
    await expectRefused(club, () => club.umpire.answer(stay, stale), /no longer open/);
  await club.restart();
  for (const stale of numbers)
    await expectRefused(club, () => club.umpire.answer(stay, stale), /no longer open/);
  expect(await club.umpire.answer(stay, open)).toBeNull();
  expect(club.umpire.asking.number).toBeGreaterThan(open);
});

test('a seat answers its own questions only, and has none of the umpire’s powers', async () => {
  const club = await Club.playing('real', 'real');
  const [red, blue] = [await club.seat(0), await club.seat(1)];
  await expectRefused(club, () => blue.answer(stay), /another seat/);
  expect(await red.answer(stay)).toBeNull();
  for (const attempt of [
    () => red.inGame('undo'),
    () => red.command({ do: 'call-time' }),
    () => red.inGame('grant-seat', { seat: 1 }),
    () => red.inGame('bin', { binned: true }),
    () => red.request('list', { skip: 0 }),
  ]) {
    await expectRefused(club, attempt, /Only the umpire/);
  }
});

test('the Table can do nothing', async () => {
  const club = await Club.playing('real');
  const table = await club.table();
  for (const attempt of [
    () => table.answer(stay),
    () => table.inGame('undo'),
    () => table.request('close'),
  ]) {
    await expectRefused(club, attempt, /only shows/);
  }
});

test('only a typed card that still stands can be corrected, and only as it was previewed', async () => {
  const club = await Club.playing('real', 'real');
  const { umpire } = club;
  await umpire.stay();
  await umpire.turns('2');
  const line = umpire.lines.at(-1).number;
  await expectRefused(club, () => umpire.correct(line - 1, stay), /Only a card/);
  await expectRefused(club, () => umpire.correct(line + 1, card('3')), /no longer part/);
  await expectRefused(club, () => umpire.correct(line, stay), /not a card/);
  await expectRefused(club, () => umpire.correct(line, card('3'), umpire.snapshot.revision - 1), /moved on/);
  expect(await umpire.correct(line, card('3'))).toBeNull();
  await expectRefused(club, () => umpire.correct(line, card('4')), /no longer part/);
});
