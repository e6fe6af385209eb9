import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { databaseIn } from '../../db/store';
import { designedLagoons } from '../../games/bog-a-ten/rules/lagoons/designed';
import { crewsWith } from '../engine/sitting';
import { Club, inDatabase } from './club';

const { chart } = designedLagoons.at(-1);
const lagoon = (changes = {}) => ({
  turncard: 'lagoon',
  version: 1,
  content: { chart: { ...chart, ...changes }, backdrop: null },
});
const text = JSON.stringify(lagoon());

const namesOn = async ({ umpire }, format = 'lagoon') =>
  (await umpire.request('shelf', { format })).map(({ name }) => name);
const shelfOf = ({ folder }) => inDatabase(folder, (db) => db.prepare('SELECT * FROM shelf').all());

test('a lagoon is kept over a restart, and comes back as it was sent', async () => {
  const club = await Club.open();
  const { id } = await club.file('lagoon', lagoon());
  await club.restart();
  expect(await namesOn(club)).toEqual([chart.name]);
  expect(await club.file(`lagoon/${id}`)).toEqual(lagoon());
});

test('an import never overwrites, and saving replaces only the one that is named', async () => {
  const club = await Club.open();
  await club.file('lagoon', lagoon());
  const { id } = await club.file('lagoon', `\uFEFF${text}\r\n`);
  expect(await club.file(`lagoon/${id}`, lagoon({ name: 'Another' }))).toEqual({ id });
  expect(await namesOn(club)).toEqual(['Another', chart.name]);
  expect(await club.file('lagoon/nothing', lagoon())).toEqual({ refused: 'That is not on the shelf.' });
});

test('what is deleted can be brought back', async () => {
  const club = await Club.open();
  const { id: item } = await club.file('lagoon', lagoon());
  await club.umpire.request('bin-shelved', { item, binned: true });
  expect(await namesOn(club)).toEqual([]);
  await club.umpire.request('bin-shelved', { item, binned: false });
  expect(await namesOn(club)).toEqual([chart.name]);
});

const ring = (points) => Array.from({ length: points }, (_, i) => [i % 100, Math.floor(i / 200)]);

test('a broken, oversized or newer file is refused with the cause, and changes nothing', async () => {
  const club = await Club.open();
  const { id } = await club.file('lagoon', lagoon());
  const before = shelfOf(club);
  const files = [
    ['', /not JSON/],
    [text.slice(0, 2000), /cut off/],
    [Buffer.from(`\uFEFF${text}`, 'utf16le'), /not UTF-8/],
    ['[1, 2]', /not a Turncard file/],
    [`${'['.repeat(100)}${']'.repeat(100)}`, /64 levels/],
    [{ ...lagoon(), version: '1' }, /the version must be a number/],
    [{ ...lagoon(), version: 2 }, /newer release.*format 2/],
    [{ ...lagoon(), turncard: 'house-rules' }, /holds "house-rules", and not a lagoon/],
    [lagoon({ exit: [1] }), /the exit of the chart/],
    [lagoon({ name: 'x'.repeat(61) }), /60 characters/],
    [lagoon({ shallows: [ring(20_001)] }), /20,000 points/],
    [text + ' '.repeat(2 * 2 ** 20), /2 MB at most/],
    [' '.repeat(20 * 2 ** 20), /2 MB at most/],
  ];
  for (const [file, cause] of files) {
    for (const path of ['lagoon', `lagoon/${id}`])
      expect((await club.file(path, file)).refused).toMatch(cause);
  }
  expect((await club.file('house-rules', ' '.repeat(70_000))).refused).toMatch(/64 KB at most/);
  expect((await club.file('treasure', text)).refused).toMatch(/nothing called "treasure"/);
  expect(shelfOf(club)).toEqual(before);
});

test('only the Console, from its own page, reaches the shelf', async () => {
  const club = await Club.open();
  const { id } = await club.file('lagoon', lagoon());
  const refused = { refused: 'Only the umpire can do that.' };
  for (const headers of [
    { Authorization: '' },
    { Authorization: `Bearer ${club.token('table')}` },
    { Origin: 'http://elsewhere.example' },
  ]) {
    expect(await club.file(`lagoon/${id}`, undefined, headers)).toEqual(refused);
    expect(await club.file('lagoon', lagoon(), headers)).toEqual(refused);
  }
  expect(await (await club.table()).request('shelf', { format: 'lagoon' })).toHaveProperty('refused');
  expect(await namesOn(club)).toHaveLength(1);
});

test('a game keeps the lagoon and the house rules that it began with', async () => {
  const club = await Club.open();
  const { id } = await club.file('lagoon', lagoon());
  const choices = { crews: crewsWith('real'), house: { name: 'Tough', hits: { tylosaur: 60 } } };
  await club.umpire.request('create', {
    kind: 'bog-a-ten',
    name: 'Ours',
    choices,
    fromShelf: { lagoon: id },
  });
  await club.file(`lagoon/${id}`, lagoon({ name: 'Redrawn', exit: [20, 20] }));
  await club.umpire.request('bin-shelved', { item: id, binned: true });
  await club.restart();
  const { staticData } = club.umpire.game;
  expect(staticData.chart).toEqual(chart);
  expect([staticData.house, staticData.fauna.creatures.tylosaur.hits]).toEqual(['Tough', 60]);
});

test('an unfinished lagoon is kept, but no game begins on it', async () => {
  const club = await Club.open();
  const { id } = await club.file('lagoon', lagoon({ exit: chart.temple.centre }));
  const choices = { crews: crewsWith('real') };
  const reply = await club.umpire.request('create', {
    kind: 'bog-a-ten',
    name: 'Ours',
    choices,
    fromShelf: { lagoon: id },
  });
  expect(reply.refused).toMatch(/No game can be played.*exit/);
});

test('a damaged record is refused by name, and the rest still open', async () => {
  const club = await Club.open();
  const { id } = await club.file('lagoon', lagoon({ name: 'Torn' }));
  const whole = await club.file('lagoon', lagoon());
  inDatabase(club.folder, (db) => db.prepare("UPDATE shelf SET file = '{' WHERE id = ?").run(id));
  expect((await club.file(`lagoon/${id}`)).refused).toMatch(/"Torn" is damaged/);
  expect(await club.file(`lagoon/${whole.id}`)).toEqual(lagoon());
});

test('the shelf is backed up even with no game, and comes back with the backup', async () => {
  const club = await Club.open();
  await club.file('lagoon', lagoon());
  await club.restart();
  await club.stop();
  writeFileSync(databaseIn(club.folder), 'garbage'.repeat(1000));
  await club.start();
  await club.umpire.request('settle-damage', { restore: true });
  expect(await namesOn(club)).toEqual([chart.name]);
});

test.each([
  ['lagoon', 1],
  ['house-rules', 1],
  ['house-rules', 2],
])('a %s file of version %i is imported whole', async (format, version) => {
  const club = await Club.open();
  const file = readFileSync(join(import.meta.dirname, `../fixtures/${format}-${version}.json`), 'utf8');
  const { id } = await club.file(format, file);
  expect(await club.file(`${format}/${id}`)).toMatchObject({ content: JSON.parse(file).content });
});
