import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bogATen } from '../../games/bog-a-ten/rules';
import { shippedTeams } from '../../games/derby/rules/setup';
import { digestOf } from '../../host/features/versions/term';
import { inDatabase } from './club';
import { Laptop } from './laptop';
import { contentOf, seasonFile, textOf } from './bundles';

const house = (tylosaur, name = 'Tuesday') => ({ name, hits: { tylosaur }, creatures: [], encounters: {} });
const rules = (...args) => ({ ...house(...args), options: {} });
const hitsOn = async (laptop) => (await laptop.shelf('house-rules')).map(({ hits }) => hits.tylosaur);

/** Both have a season that has been played by "Tuesday", in which a Tylosaur has 30 hits. */
async function withRules() {
  let id;
  const [a, b] = await Laptop.pair(async (first) => {
    id = await first.shelves('house-rules', rules(30));
    await first.plays(undefined, { house: house(30) });
  });
  return { a, b, id };
}

test('edited house rules are brought forward, and no import makes a twin of them', async () => {
  const { a, b, id } = await withRules();
  const old = await a.file();
  await a.shelves('house-rules', rules(40), id);
  await a.plays(undefined, { house: house(40) });
  expect((await b.takes(a)).fromFile).toContain('The set of house rules "Tuesday", edited');
  for (const laptop of [a, b]) {
    for (const file of [old, await b.file()]) expect((await laptop.takes(file)).shelved).toEqual([]);
    expect(await hitsOn(laptop)).toEqual([40]);
  }
});

test('an edit made with the release before Club night is ahead of a copy that nobody has edited', async () => {
  const { options } = JSON.parse(
    readFileSync(join(import.meta.dirname, '../fixtures/house-rules-1.json')),
  ).content;
  const stored = (hits) => ({ ...house(hits), options });
  let id;
  const [a, b] = await Laptop.pair(async (first) => {
    id = await first.shelves('house-rules', stored(30));
    await first.plays(undefined, { house: house(30), options });
  });
  await a.shelves('house-rules', stored(40), id);
  inDatabase(a.club.folder, (db) => {
    db.prepare("DELETE FROM versions WHERE subject = ? AND term = 'content'").run(id);
    for (const version of [digestOf(stored(30)), 'edited'])
      db.prepare("INSERT INTO versions VALUES (?, 'content', ?)").run(id, version);
  });
  expect((await b.takes(a)).result).toBe('updated');
  expect(await hitsOn(b)).toEqual([40]);

  const { series } = bogATen;
  const usual = { options, shelvedOptions: options };
  const terms = series.merging.terms(series.readPlan({ ...(await a.books()).plan, usual }, 2));
  expect(digestOf(terms.find(({ key }) => key === 'usual').value)).toBe(digestOf(usual));
});

test('two sets of one name stay two', async () => {
  const { a, b } = await withRules();
  await b.shelves('house-rules', rules(50));
  await b.plays(undefined, { house: house(50) });
  await a.takes(b);
  expect(await hitsOn(a)).toEqual([30, 50]);
});

test.each([[[]], [['empty-bin']]])('what has been deleted does not come back (%j)', async (more) => {
  const { a, b, id } = await withRules();
  await b.ask('bin-shelved', { item: id, binned: true });
  for (const request of more) await b.ask(request);
  await a.shelves('house-rules', rules(40), id);
  await b.takes(a);
  expect(await hitsOn(b)).toEqual([]);
});

test('rules that were edited on both laptops are asked about, and the others are in the bin', async () => {
  const { a, b, id } = await withRules();
  await a.shelves('house-rules', rules(40), id);
  await b.shelves('house-rules', rules(20), id);
  expect((await b.takes(a)).conflicts).toMatchObject([
    { here: 'Hits, tylosaur: 20.', file: 'Hits, tylosaur: 40.' },
  ]);
  await b.settles(a, 'here');
  expect((await a.takes(b)).result).toBe('updated');
  expect(await hitsOn(a)).toEqual([20]);
  const [{ id: copy }] = await b.ask('binned');
  await b.ask('bin-shelved', { item: copy, binned: false });
  expect(await b.shelf('house-rules')).toMatchObject([house(20), house(40, 'Tuesday (from a file)')]);
});

test.each([30, 20])(
  'keeping both leaves rules of %i hits alone, and settles nothing about them',
  async (hits) => {
    const { a, b, id } = await withRules();
    await a.shelves('house-rules', rules(40), id);
    if (hits !== 30) await b.shelves('house-rules', rules(hits), id);
    await b.takes(a, 'keep-both');
    expect(await hitsOn(b)).toEqual([hits]);
    await a.takes(b);
    expect(await hitsOn(a)).toEqual([40]);
  },
);

test('a copy that an earlier release shelved under an id of its own follows the edit too', async () => {
  const { a, b, id } = await withRules();
  inDatabase(b.club.folder, (db) => db.exec("UPDATE shelf SET id = 'own'; DELETE FROM versions"));
  expect((await b.takes(a)).result).toBe('identical');
  await a.shelves('house-rules', rules(40), id);
  await b.takes(a);
  expect(await hitsOn(b)).toEqual([40]);
  expect((await a.takes(b)).result).toBe('identical');
  expect(await hitsOn(a)).toEqual([40]);
});

test.each([
  ['a', 'b'],
  ['b', 'a'],
])(
  'rules that were edited and played by under an earlier release make no twin, from %s to %s',
  async (from, to) => {
    const { id, ...laptops } = await withRules();
    const { a, b } = laptops;
    await a.shelves('house-rules', rules(40), id);
    await a.plays(undefined, { house: house(40) });
    inDatabase(a.club.folder, (db) => db.exec('DELETE FROM versions'));
    inDatabase(b.club.folder, (db) => db.exec("UPDATE shelf SET id = 'own'; DELETE FROM versions"));
    await laptops[to].takes(laptops[from]);
    await laptops[from].takes(laptops[to]);
    expect([await hitsOn(a), await hitsOn(b)]).toEqual([[40], [40]]);
    expect(await b.bin()).toEqual(['Tuesday (replaced)']);
  },
);

test('of the twins that an earlier release left, the one that is like the file’s is taken for it', async () => {
  const { a, b, id } = await withRules();
  await a.shelves('house-rules', rules(40), id);
  await b.shelves('house-rules', rules(40));
  inDatabase(b.club.folder, (db) => db.exec("UPDATE shelf SET id = 'own' || rowid; DELETE FROM versions"));
  await b.takes(a);
  expect(await hitsOn(b)).toEqual([30, 40]);
});

test('a team that is edited in its league makes no twin', async () => {
  const team = { ...shippedTeams[0], name: 'The Larks' };
  const withTeam = (now) => (roster) =>
    roster.with(0, { ...roster[0], entry: { ...roster[0].entry, team: now } });
  const [a, b] = await Laptop.pair(async (first) => {
    await first.shelves('team', team);
    await first.revisesLeague({}, withTeam(team));
  }, 'derby');
  await a.revisesLeague({}, withTeam({ ...team, short: 'Larks' }));
  await b.takes(a);
  await a.takes(b);
  for (const laptop of [a, b]) expect(await laptop.shelf('team')).toEqual([team]);
});

test('a file of version 1 brings back nothing that has been edited, or deleted for good', async () => {
  const laptop = await Laptop.open(contentOf(seasonFile).campaign.id);
  await laptop.takes(textOf(seasonFile));
  inDatabase(laptop.club.folder, (db) => db.exec('DELETE FROM versions'));
  const [[lagoon], [set]] = [
    await laptop.ask('shelf', { format: 'lagoon' }),
    await laptop.ask('shelf', { format: 'house-rules' }),
  ];
  await laptop.shelves('house-rules', rules(1, 'Renamed'), set.id);
  await laptop.ask('bin-shelved', { item: lagoon.id, binned: true });
  await laptop.ask('empty-bin');
  expect(await laptop.takes(textOf(seasonFile))).toMatchObject({ result: 'identical', shelved: [] });
});
