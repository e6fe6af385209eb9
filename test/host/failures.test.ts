import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { databaseIn } from '../../db/store';
import { crewsWith } from '../engine/sitting';
import { Club, inDatabase, storedGames } from './club';
import { duel, duelReferee, startDuel } from './duel';

const fault = { refused: 'Turncard has a fault, and could not do that. The game is as it was.' };

function silenceErrors() {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => logged.mockRestore());
  return logged;
}

/** A duel in which one of the referee's functions throws for as long as `bug.on`. */
function buggyDuel(part, bug) {
  function referee(setup) {
    const sound = duelReferee(setup);
    const parts = { ...sound, show: { ...sound.show } };
    const owner = part in parts.show ? parts.show : parts;
    const original = owner[part];
    owner[part] = (...given) => {
      if (bug.on && JSON.stringify(given).includes(bug.on)) throw new Error(`A bug in ${part}`);
      return original(...given);
    };
    return parts;
  }
  return duel({ referee });
}

test.each(['command', 'questions', 'outcome', 'state', 'event'])(
  'a throw in the rules’ %s refuses that one thing, and the game goes on',
  async (part) => {
    const logged = silenceErrors();
    const club = await Club.open({ catalogue: buggyDuel(part, { on: 'play-low' }) });
    await startDuel(club);
    const seat = await club.seat(0);
    const stored = storedGames(club.folder);
    expect(await seat.command('play-low')).toEqual(fault);
    expect(logged).toHaveBeenCalledWith(new Error(`A bug in ${part}`));
    expect(storedGames(club.folder)).toBe(stored);
    expect(await seat.answer(seat.asking.question.proposal)).toBeNull();
    expect(seat.view.sides[0]).toMatchObject({ cards: 2, order: null });
  },
);

test.each(['apply', 'event'])(
  'a throw in the rules’ %s for the dealer is told to the Console',
  async (part) => {
    silenceErrors();
    const bug = { on: '"S"' };
    const club = await Club.open({ catalogue: buggyDuel(part, bug) });
    const { umpire } = club;
    await umpire.create(['person', 'person'], 'Duel', 'duel');
    const told = await umpire.until(() => umpire.messages.find(({ type }) => type === 'refusal'));
    expect(told).toEqual({ type: 'refusal', id: null, code: 'fault', params: ['request'], ...fault });
    bug.on = null;
    expect((await (await club.table()).settled()).view.sides).toMatchObject([{ cards: 3 }, { cards: 3 }]);
  },
);

/** A duel whose orders are checked against a schema when they are read. */
function duelWithOrders(shape) {
  const schema = z.object({ type: z.string(), rule: z.null(), seat: z.int(), ...shape });
  const event = (stored) => (stored.type === 'ordered' ? schema.parse(stored) : stored);
  return duel({ migrate: { ...duel()[0].game.migrate, event } });
}

test('an event that could not be read back is not stored, so the game still opens', async () => {
  silenceErrors();
  const club = await Club.open({ catalogue: duelWithOrders({ secret: z.literal('play-high') }) });
  await startDuel(club);
  const game = club.umpire.game.id;
  expect(await (await club.seat(0)).command('play-low')).toEqual(fault);
  await club.umpire.request('close');
  expect(await club.umpire.request('open', { game })).toBeNull();
});

test('a field that an event’s schema does not name reaches no screen', async () => {
  const club = await Club.open({ catalogue: duelWithOrders({}) });
  await startDuel(club);
  const seat = await club.seat(0);
  expect(await seat.command('play-low')).toBeNull();
  expect(seat.lines.at(-1).events).toEqual([{ type: 'ordered', rule: null, seat: 0 }]);
});

test('a throw in the rules as a sound game is opened is not put down to its record', async () => {
  const bug = { on: null };
  const club = await Club.open({ catalogue: buggyDuel('questions', bug) });
  await startDuel(club);
  const game = club.umpire.game.id;
  await club.umpire.request('close');
  bug.on = 'sides';
  expect((await club.umpire.request('open', { game })).refused).toMatch(/Turncard has a fault/);
  bug.on = null;
  expect(await club.umpire.request('open', { game })).toBeNull();
});

/** Takes the write lock, as another program might. It gives the way to let go. */
function holdLock(folder) {
  const other = new Database(databaseIn(folder));
  other.exec('BEGIN IMMEDIATE');
  return () => other.close();
}

const locked = 'another program has the database locked';

test('a failed write rejects the answer, and the warning stays until a write succeeds', async () => {
  const club = await Club.playing('real');
  const { umpire } = club;
  const table = await club.table();
  const { snapshot } = table;
  const stored = storedGames(club.folder);
  const letGo = holdLock(club.folder);
  const refused = `That could not be saved, because ${locked}. Nothing has changed.`;
  expect(await umpire.answer({ move: 'stay' })).toEqual({ refused });
  expect(await umpire.request('close')).toEqual({ refused });
  letGo();

  expect(storedGames(club.folder)).toBe(stored);
  expect((await table.caughtUp()).snapshot).toEqual(snapshot);
  await umpire.answer('nonsense');
  expect(umpire.status.writeFailure).toBe(locked);
  expect((await club.screen(club.token('console'))).status.writeFailure).toBe(locked);

  expect(await umpire.answer({ move: 'stay' })).toBeNull();
  expect(umpire.status.writeFailure).toBeNull();
  expect(umpire.snapshot.revision).toBe(snapshot.revision + 1);
});

test('a write to a game that is not open ends the warning too', async () => {
  const { umpire, folder } = await Club.playing('real');
  const rename = { game: umpire.game.id, name: 'Later' };
  await umpire.request('close');
  const letGo = holdLock(folder);
  await umpire.request('rename', rename);
  letGo();
  expect(umpire.status.writeFailure).toBe(locked);
  await umpire.request('rename', rename);
  expect(umpire.status.writeFailure).toBeNull();
});

test('a write that fails half-way leaves none of itself behind', async () => {
  const { umpire, folder } = await Club.playing('real');
  const failAt = (table) =>
    inDatabase(folder, (db) =>
      db.exec(
        `CREATE TRIGGER fail_${table} BEFORE INSERT ON ${table} BEGIN SELECT RAISE(FAIL, 'no room'); END`,
      ),
    );
  const stored = storedGames(folder);
  const refusal = { refused: expect.stringContaining('no room') };
  failAt('settings');
  const choices = { crews: crewsWith('real') };
  expect(await umpire.request('create', { kind: 'bog-a-ten', name: 'Second', choices })).toEqual(refusal);
  failAt('positions');
  expect(await umpire.answer({ move: 'stay' })).toEqual(refusal);
  expect(storedGames(folder)).toBe(stored);
});

test('a bot whose answer could not be saved tries again by itself', async () => {
  const club = await Club.open({ catalogue: duel(), pace: 60_000 });
  await club.umpire.create(['person', 'novice'], 'Duel', 'duel');
  await club.umpire.until(() => club.umpire.snapshot.askings[1]);
  let letGo;
  const bot = {
    decide({ question }) {
      letGo ??= holdLock(club.folder);
      return question.proposal;
    },
  };
  const { umpire } = await club.restart({ catalogue: duel({}, bot), pace: 0 });
  expect(await umpire.until(() => umpire.status.writeFailure)).toBe(locked);
  letGo();
  await (await umpire.settled()).caughtUp();
  expect(umpire.status.writeFailure).toBeNull();
});
