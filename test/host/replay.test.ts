import { expect, test } from 'vitest';
import { Store } from '../../db/store';
import { seeded } from '../../engine/random';
import { catalogue } from '../../host/catalogue';
import { audit } from '../../host/match/audit';
import { shippedTeams } from '../../games/derby/rules/setup';
import { accepted, card, crewsWith } from '../engine/sitting';
import { Club, inDatabase, storedGames } from './club';
import { duel, duelReferee, startDuel } from './duel';

const latest = (screen, ...types) => screen.messages.findLast(({ type }) => types.includes(type));
const frameOf = (screen) => latest(screen, 'replay', 'frame').frame;
const isReplaying = (screen) => latest(screen, 'replay', 'replay-over')?.type === 'replay';
const told = (lines) => lines.flatMap(({ events }) => events);

async function wind(screen, game, step) {
  accepted(await screen.request('replay', { game, step }));
  return frameOf(screen);
}

function auditOf(club) {
  const store = Store.read(club.folder);
  const result = audit(store, catalogue);
  store.close();
  return result;
}

async function playOn(umpire, answers) {
  const random = seeded('replay');
  for (let i = 0; i < answers && umpire.asking; i++) await umpire.playOn(random);
}

/** Two corrections, one within the other, and an answer that has been undone. */
async function correctedGame() {
  const club = await Club.playing('real', 'real');
  const { umpire } = club;
  await umpire.stay();
  await umpire.turns('K 5 3 8 8 7 7 9');
  await playOn(umpire, 12);
  const typed = () => umpire.lines.filter((line) => line.typed);
  accepted(await umpire.correct(typed()[6].number, card('8')));
  accepted(await umpire.correct(typed()[2].number, card('4')));
  await playOn(umpire, 6);
  await umpire.inGame('undo');
  return club;
}

async function bout(options) {
  const club = await Club.open(options);
  const sides = shippedTeams.slice(0, 2).map((team) => ({ team, cards: 'dealt' }));
  await club.umpire.create({ sides, options: { halfLength: { minutes: 45 } } }, 'Bout', 'derby');
  return club;
}

test('each step is the game as it now stands, from either direction, and nothing is written', async () => {
  const club = await correctedGame();
  const { umpire } = club;
  const [game, stored] = [umpire.game.id, storedGames(club.folder)];
  const end = await wind(umpire, game, 1e6);
  const { steps, chapters } = latest(umpire, 'replay').info;
  expect(end).toMatchObject({ step: steps, snapshot: { view: umpire.view, askings: [] } });
  expect(told(end.lines)).toEqual(told(umpire.lines));

  const frames = [];
  for (let step = 0; step <= steps; step++) frames.push(await wind(umpire, game, step));
  expect(frames.slice(1).flatMap(({ lines, fresh }) => lines.slice(-fresh))).toEqual(end.lines.slice(1));
  for (const { step, snapshot } of frames.toReversed())
    expect(await wind(umpire, game, step)).toMatchObject({ fresh: 0, snapshot: { view: snapshot.view } });
  // The tylosaur's bite was corrected away.
  expect(frames[10].snapshot.view.crews[0].integrity).toBe(30);
  expect(chapters.length).toBeGreaterThan(1);
  for (const { chapter, step } of chapters)
    expect(frames.find(({ snapshot }) => snapshot.view.turn === chapter).step).toBe(step);
  expect(storedGames(club.folder)).toBe(stored);
});

test('a replay asks the rules no question, and enters no answer', async () => {
  const club = await Club.open({ catalogue: duel() });
  await startDuel(club);
  const game = club.umpire.game.id;
  accepted(await club.umpire.answer(club.umpire.asking.question.proposal));
  await (await club.umpire.settled()).request('close');
  const referee = (setup) => ({ ...duelReferee(setup), start: null, questions: null, apply: null });
  const { umpire } = await club.restart({ catalogue: duel({ referee }) });
  expect((await wind(umpire, game, 99)).step).toBeGreaterThan(0);
  expect((await wind(umpire, game, 0)).lines).toHaveLength(1);
});

test('the Table shows it until the Console leaves, disconnects or plays', async () => {
  const club = await Club.playing('real');
  const { umpire } = club;
  const game = umpire.game.id;
  await umpire.stay();
  await wind(umpire, game, 1);
  const table = await (await club.table()).caughtUp();
  expect(frameOf(table).step).toBe(1);
  expect(await table.request('replay', { game, step: 0 })).toHaveProperty('refused');
  expect(isReplaying(await (await club.seat(0)).caughtUp())).toBe(false);
  await umpire.request('end-replay');
  expect(isReplaying(await table.caughtUp())).toBe(false);

  const other = await club.screen(club.token('console'));
  await wind(other, game, 0);
  await umpire.request('end-replay');
  expect(isReplaying(await table.caughtUp())).toBe(true);
  await umpire.turns('2');
  for (const screen of [table, other]) expect(isReplaying(await screen.caughtUp())).toBe(false);

  await wind(other, game, 0);
  await table.until(() => isReplaying(table));
  await other.leave();
  await table.until(() => !isReplaying(table));
});

test('a replay and a story hold no hand, and the clock stands still meanwhile', async () => {
  const club = await bout();
  const { umpire } = club;
  await playOn(umpire, 6);
  const table = await club.table();
  expect(umpire.view).not.toEqual(table.view);
  expect(latest(umpire, 'clock').clock.running).toBe(true);
  expect((await wind(umpire, umpire.game.id, 1e6)).snapshot.view).toEqual(table.view);
  expect((await umpire.inGame('story')).view).toEqual(table.view);
  expect(latest(umpire, 'clock').clock).toBeNull();
});

test('playing on makes a sound copy with its history, from any step, and leaves the original', async () => {
  const club = await correctedGame();
  const { umpire } = club;
  const game = umpire.game.id;
  const before = await umpire.inGame('story');
  const { step: steps } = await wind(umpire, game, 1e6);
  for (const step of [0, 4, 5, 9, 10, steps]) {
    const { line, lines, snapshot } = await wind(umpire, game, step);
    const { id } = accepted(await umpire.request('play-on-from', { game, line }));
    expect(umpire.game).toMatchObject({ id, name: 'Club night (copy)', campaign: null });
    expect(umpire.snapshot).toMatchObject({ view: snapshot.view, canUndo: step > 0, canRedo: false });
    expect(told(umpire.lines)).toEqual(told(lines));
    await playOn(umpire, 2);
  }
  expect(auditOf(club)).toMatchObject({ problems: [], games: 7, notReplayed: 0 });
  while (umpire.snapshot.canUndo) accepted(await umpire.inGame('undo'));
  expect(umpire.lines).toHaveLength(1);
  expect(await umpire.request('story', { game })).toEqual(before);
});

test('a struck entry, a deleted game and a damaged one are refused, and no copy is left', async () => {
  const club = await correctedGame();
  const { umpire } = club;
  const game = umpire.game.id;
  const refusalOf = async (type, fields) => (await umpire.request(type, { game, ...fields })).refused;
  for (const line of [0, 8, 1e6]) expect(await refusalOf('play-on-from', { line })).toMatch('not a moment');
  await umpire.request('bin', { game, binned: true });
  expect(await refusalOf('replay', { step: 0 })).toMatch('has been deleted');
  await umpire.request('bin', { game, binned: false });
  inDatabase(club.folder, (db) => db.exec('DELETE FROM entries WHERE number = 3'));
  expect(await refusalOf('replay', { step: 0 })).toMatch('is damaged');
  expect(await refusalOf('play-on-from', { line: 1 })).toMatch('is damaged');
  expect((await umpire.request('list', { skip: 0 })).games).toHaveLength(1);
});

test('a copy deals as the original does, but does not give away the seed of a game in play', async () => {
  const { umpire } = await Club.open();
  const choices = { crews: crewsWith('dealt') };
  const { id: game } = await umpire.request('create', {
    kind: 'bog-a-ten',
    name: 'A',
    choices,
    seed: 'tide',
  });
  async function finish() {
    await umpire.command({ do: 'call-time' });
    await playOn(umpire, 200);
    return { seed: umpire.snapshot.seed, events: told(umpire.lines) };
  }
  await umpire.request('play-on-from', { game, line: 1 });
  const copy = await finish();
  expect(copy.seed).toBeNull();
  await umpire.request('open', { game });
  expect(await finish()).toEqual({ seed: 'tide', events: copy.events });
  await umpire.request('play-on-from', { game, line: 1 });
  expect((await finish()).seed).toBe('tide');
});

test('a copy of a challenge begins after its set-up, and keeps its goal', async () => {
  const { umpire } = await Club.open({ pace: 60_000 });
  const [{ id: challenge, about }] = await umpire.request('challenges');
  const { id: game } = await umpire.request('challenge', { challenge, cards: 'real' });
  const { view } = umpire;
  expect(await umpire.request('play-on-from', { game, line: 1 })).toHaveProperty('refused');
  accepted(await umpire.request('play-on-from', { game, line: (await wind(umpire, game, 0)).line }));
  expect([umpire.game.goal, umpire.view]).toEqual([about, view]);
});

test("a copy's clock has run for its share of the steps", async () => {
  const club = await bout();
  const { umpire } = club;
  const game = umpire.game.id;
  await playOn(umpire, 8);
  await umpire.request('close');
  inDatabase(club.folder, (db) => db.exec('UPDATE clocks SET elapsed = 600000'));
  const { step: steps } = await wind(umpire, game, 1e6);
  for (const step of [2, steps]) {
    await umpire.request('play-on-from', { game, line: (await wind(umpire, game, step)).line });
    const left = 45 * 60_000 - Math.round(600_000 * (step / steps));
    expect(latest(umpire, 'clock').clock).toEqual({ left, running: false });
  }
  expect(auditOf(club).problems).toEqual([]);
});
