import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { schemaVersion } from '../../db/schema';
import { databaseIn } from '../../db/store';
import { derby } from '../../games/derby/rules';
import { card } from '../engine/sitting';
import { Club, inDatabase, tempFolder } from '../host/club';
import { json } from '../host/command-line';

// Each file was written by test/fixtures/make.ts, at the schema version in its name. Only copies are opened.
const fixtures = join(import.meta.dirname, '../fixtures');
const files = Array.from({ length: schemaVersion }, (_, i) => `schema-${i + 1}.db`);

const gamesIn = (file) => [3, 5, 8, 8, 9][files.indexOf(file)];
/** These are not replayed by the check: they are from before fouls, and before the crews gave their orders together. */
const olderIn = (file) => [3, 5, 8, 8, 4][files.indexOf(file)];

function copyOf(file) {
  const folder = tempFolder();
  copyFileSync(join(fixtures, file), databaseIn(folder));
  return folder;
}

const eventsIn = ({ lines }, kind) =>
  lines.flatMap(({ events }) => events).filter(({ type }) => type === kind);

test('every schema version has a fixture, with no token in it', () => {
  expect(readdirSync(fixtures)).toEqual(expect.arrayContaining(files));
  for (const file of files) {
    expect(inDatabase(copyOf(file), (db) => db.prepare('SELECT * FROM tokens').all())).toEqual([]);
  }
});

test.each(files)('%s opens whole, and passes the check', async (file) => {
  const { umpire, folder } = await Club.open({ dataFolder: copyOf(file) });
  expect(umpire.status).toEqual({ writeFailure: null, backupFailure: null, damage: null });
  expect((await umpire.request('list', { skip: 0 })).games.slice(0, 3)).toMatchObject([
    { name: 'Mid-fight', outcome: null },
    { name: 'Finished', outcome: { winners: [1] } },
    { name: 'Mid-jam', kind: 'derby', outcome: null },
  ]);
  expect(await json('check --data', folder)).toMatchObject({
    ok: true,
    games: gamesIn(file),
    notReplayed: olderIn(file),
  });
});

test.each(files)('%s is listed and checked before any upgrade, and is not changed by that', async (file) => {
  const folder = copyOf(file);
  expect(await json('list --data', folder)).toHaveLength(gamesIn(file));
  expect(await json('check --data', folder)).toMatchObject({ ok: true, notReplayed: olderIn(file) });
  expect(readFileSync(databaseIn(folder)).equals(readFileSync(join(fixtures, file)))).toBe(true);
});

test.each(files.slice(1))('%s keeps its shelf, a game of every rule and one with no map', async (file) => {
  const club = await Club.open({ dataFolder: copyOf(file) });
  const { umpire } = club;
  expect((await club.file('lagoon/lagoon')).content.chart.name).toBe('Coral Crown');
  expect((await club.file('house-rules/house-rules')).content.creatures).toMatchObject([{ name: 'Kraken' }]);
  const { games } = await umpire.request('list', { skip: 0 });
  const open = (wanted) => umpire.request('open', { game: games.find(({ name }) => name === wanted).id });

  await open('Everything');
  await umpire.turns('Q');
  expect(umpire.view.crews).toMatchObject([{ jokers: { length: 1 } }, { men: 3, wounded: false }]);
  expect((await umpire.request('challenges')).flatMap(({ best }) => best ?? [])).toEqual(['Won by 2 points']);
  await open('Models');
  await umpire.turns('2');
  await umpire.answer({ move: 'climb', island: 0 });
  expect(umpire.view.crews[0].place).toEqual({ on: 'island', island: 0 });
});

test.each(files)('%s plays on from the same question, with its undo and redo', async (file) => {
  const { umpire, folder } = await Club.open({ dataFolder: copyOf(file) });
  expect(umpire.asking.question).toMatchObject({ for: 'fire', seat: 0, index: 2 });
  expect(umpire.view.crews[0].integrity).toBe(21);
  expect(eventsIn(umpire, 'met')[0]).toMatchObject({ creature: 'elasmosaur' });

  await umpire.inGame('redo');
  expect(umpire.view.fight.cards).toEqual([card('9'), card('8'), card('7')]);
  for (let i = 0; i < 3; i++) await umpire.inGame('undo');
  expect(eventsIn(umpire, 'met')[0]).toMatchObject({ creature: 'tylosaur' });
  for (let i = 0; i < 2; i++) await umpire.inGame('redo');

  await umpire.turns('6 5');
  await umpire.settled();
  expect(eventsIn(umpire, 'fired')[0]).toMatchObject({ firepower: 46, outcome: 'killed' });
  expect(umpire.view.turn).toBe(2);
  expect(await json('check --data', folder)).toMatchObject({ ok: true });
});

test.each(files)('%s keeps a bout with its dealt hand and its clock', async (file) => {
  const { umpire, folder } = await Club.open({ dataFolder: copyOf(file) });
  const { games } = await umpire.request('list', { skip: 0 });
  await umpire.request('open', { game: games.find(({ kind }) => kind === 'derby').id });
  expect(umpire.latest('clock').clock).toEqual({
    left: 44 * 60_000,
    running: false,
  });
  expect(umpire.view.coaches[1].deck.hand).not.toContain(-1);

  const { number, question } = umpire.asking;
  await umpire.inGame('answer', { asking: number, answer: question.proposal });
  expect(eventsIn(umpire, 'skated')).toHaveLength(1);
  expect(await json('check --data', folder)).toMatchObject({ ok: true });
});

test.each(files.slice(2))('%s keeps its season, its league and its team', async (file) => {
  const club = await Club.open({ dataFolder: copyOf(file) });
  const campaigns = await club.umpire.request('campaigns');
  expect(campaigns).toMatchObject([
    { name: 'Winter league', games: 1, unfinished: { name: 'Round 1: Eagles v Sirens' } },
    { name: 'Café nights', games: 2, headline: expect.stringContaining('leads with 5 points') },
  ]);
  expect((await club.file('team/team')).content.skaters).toHaveLength(12);
  expect(await club.umpire.request('open', { game: campaigns[1].unfinished.id })).toBeNull();
});

test('a bout and a league, whose skaters may have numbers, are stored as newer than the release that had none', () => {
  const released = (sql) => inDatabase(copyOf('schema-3.db'), (db) => db.prepare(sql).pluck().get());
  expect(derby.stateVersion).toBeGreaterThan(
    released("SELECT state_version FROM games WHERE kind = 'derby'"),
  );
  expect(derby.series.planVersion).toBeGreaterThan(
    released("SELECT plan_version FROM campaigns WHERE kind = 'derby'"),
  );
});
