import { expect, test, vi } from 'vitest';
import { Club, inDatabase } from './club';
import { duel, startDuel } from './duel';

const hearts = /♥|"H"/;
const spades = /♠|"S"/;
const allSentTo = async (screen) => JSON.stringify((await screen.caughtUp()).messages);
const ownAsking = (screen, seat) => screen.snapshot.askings.find(({ question }) => question.seat === seat);

function playProposal(screen, seat) {
  const { number, question } = ownAsking(screen, seat);
  return screen.answer(question.proposal, number);
}

async function twoSeats() {
  const club = await Club.open({ catalogue: duel() });
  const table = await club.table();
  await startDuel(club);
  return { club, table, first: await club.seat(0), second: await club.seat(1) };
}

test('a secret reaches its own seat alone: in views, questions, events, the old log and refusals', async () => {
  const { club, table, first, second } = await twoSeats();
  expect(await first.command('play-low')).toBeNull();
  expect(await first.answer('nonsense')).toEqual({ refused: expect.stringMatching(hearts) });
  for (const other of [second, table]) {
    expect(await other.answer('nonsense', first.asking.number)).toHaveProperty('refused');
  }
  expect(await playProposal(first, 0)).toBeNull();
  await club.umpire.inGame('undo');
  await club.umpire.inGame('redo');
  expect(await second.inGame('older-log', { before: 99 })).toHaveLength(9);

  expect(await allSentTo(first)).toMatch(/play-low/);
  expect(await allSentTo(first)).not.toMatch(spades);
  expect(await allSentTo(second)).toMatch(spades);
  for (const other of [second, table, await club.table(), await club.seat(1)]) {
    expect(await allSentTo(other)).not.toMatch(hearts);
    expect(await allSentTo(other)).not.toMatch(/play-low/);
  }
  expect(await allSentTo(table)).not.toMatch(spades);
  expect(table.view.sides.map(({ cards }) => cards)).toEqual([2, 3]);
});

test('both choices are shown together, and the hands are filled again unasked', async () => {
  const { table, first, second } = await twoSeats();
  const cards = [ownAsking(first, 0), ownAsking(second, 1)].map(({ question }) => question.proposal);
  await playProposal(second, 1);
  await playProposal(first, 0);
  await (await table.caughtUp()).settled();
  expect(table.lines.flatMap(({ events }) => events)).toContainEqual({ type: 'revealed', rule: null, cards });
  expect(table.view).toMatchObject({ round: 2, sides: [{ cards: 3 }, { cards: 3 }] });
});

test('one seat’s answer or standing order leaves the other’s asking as it was', async () => {
  const { first, second } = await twoSeats();
  const asking = ownAsking(second, 1);
  const { proposal } = ownAsking(first, 0).question;
  await first.command('play-low');
  expect(ownAsking(first, 0).question.proposal).not.toEqual(proposal);
  await playProposal(first, 0);
  expect((await second.caughtUp()).snapshot.askings).toEqual([asking]);
  expect(await second.answer(asking.question.proposal, asking.number)).toBeNull();
});

test('a bot sees only its own hand, and the Console cannot draw that out of a refusal', async () => {
  const bot = { decide: vi.fn(({ question }) => question.proposal) };
  const club = await Club.open({ catalogue: duel({}, bot), pace: 60_000 });
  const { umpire } = club;
  await umpire.create(['person', 'novice'], 'Duel', 'duel');
  const { number } = await umpire.until(() => umpire.snapshot.askings[1]);
  expect(await umpire.answer('nonsense', number)).toEqual({
    refused: 'The app answers that question itself.',
  });
  expect(await allSentTo(umpire)).not.toMatch(spades);

  await (await club.restart({ pace: 0 })).umpire.settled();
  expect(await allSentTo(club.umpire)).not.toMatch(spades);
  expect(JSON.stringify(bot.decide.mock.calls)).toMatch(spades);
  expect(JSON.stringify(bot.decide.mock.calls)).not.toMatch(hearts);
});

test('the list of games holds public facts only, and the seeds reach no screen', async () => {
  const { club, table, first, second } = await twoSeats();
  const list = await club.umpire.request('list', { skip: 0 });
  expect(list.games[0].view.sides).toEqual([
    { cards: 3, score: 0 },
    { cards: 3, score: 0 },
  ]);
  const seeds = inDatabase(club.folder, (db) =>
    JSON.parse(db.prepare('SELECT seeds FROM games').pluck().get()),
  );
  expect(seeds.dealer).not.toBe(seeds.bots);
  for (const screen of [club.umpire, table, first, second]) {
    expect(await allSentTo(screen)).not.toMatch(new RegExp(`${seeds.dealer}|${seeds.bots}`));
  }
});

test('a seat’s token shows nothing of another game', async () => {
  const { club, first } = await twoSeats();
  await startDuel(club);
  expect((await first.caughtUp()).messages.slice(-2).map(({ type }) => type)).toEqual(['closed', 'refusal']);
  const request = { game: club.umpire.game.id, before: 99 };
  expect(await first.request('older-log', request)).toEqual({ refused: 'That game is not open.' });
});
