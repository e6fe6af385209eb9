import { readdirSync, truncateSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { databaseIn } from '../../db/store';
import { crewsWith } from '../engine/sitting';
import { Club, inDatabase, tempFolder } from './club';
import { json, turncard } from './command-line';

/** One game of five answers, with a backup. Entry 5 is the hero's shot. */
async function storedFight() {
  const club = await Club.playing('real');
  await club.umpire.stay();
  await club.umpire.turns('J 2 9 8');
  await (await club.restart()).stop();
  return club.folder;
}

async function expectCheckFails(folder, problem) {
  const { out, err, code } = await turncard('check --json --data', folder);
  expect(JSON.parse(out)).toMatchObject({ ok: false, problems: [expect.stringMatching(problem)] });
  expect({ code, err }).toEqual({ code: 1, err: `turncard: ${JSON.parse(out).problems[0]}\n` });
}

test('an empty folder has nothing to list or check, and stays empty', async () => {
  const folder = tempFolder();
  expect(await json('list --data', folder)).toEqual([]);
  expect(await json('check --data', folder)).toMatchObject({ ok: true, games: 0 });
  expect(readdirSync(folder)).toEqual([]);
});

test('list leaves out the bin, and prints no control character', async () => {
  const { umpire, folder } = await Club.playing('real');
  await umpire.inGame('bin', { binned: true });
  const name = 'Red\u001b[2J\nletter day';
  const id = await umpire.create({ crews: crewsWith('real') }, name);
  expect(await json('list --data', folder)).toEqual([
    {
      id,
      name,
      game: 'bog-a-ten',
      begunAt: expect.any(String),
      playedAt: expect.any(String),
      campaign: null,
    },
  ]);
  expect((await turncard('list --data', folder)).out).toMatch(
    /^\S+ {2}\S+ {2}bog-a-ten {2}Red \[2J letter day\n$/,
  );
});

const edit = (column, from, to) =>
  `UPDATE entries SET ${column} = replace(${column}, '${from}', '${to}') WHERE number = 5`;

test.each([
  [
    'state',
    `UPDATE positions SET position = json_set(position, '$.state.crews[0].tokens.red', 3)`,
    /another state/,
  ],
  ['answer', edit('input', '"9"', '"7"'), /entry 5 has other events/],
  ['key', edit('input', 'fire/0', 'fire/3'), /entry 5 is refused/],
  ['event', edit('events', '"9"', '"7"'), /entry 5 has other events/],
  ['patch, forwards', edit('patch', '"now":3', '"now":30'), /entry 5 has another state/],
  ['patch, backwards', edit('patch', '"was":2', '"was":20'), /patch of entry 5 does not undo/],
  ['journal', 'DELETE FROM entries WHERE number = 5', /entry is missing/],
  ['text', `UPDATE entries SET patch = '[{' WHERE number = 5`, /cannot be read/],
])('check finds a tampered %s', async (_, sql, problem) => {
  const folder = await storedFight();
  inDatabase(folder, (db) => db.exec(sql));
  await expectCheckFails(folder, problem);
});

test('check finds a file that is garbage, or has been cut to nothing', async () => {
  const folder = await storedFight();
  writeFileSync(databaseIn(folder), 'garbage'.repeat(1000));
  await expectCheckFails(folder, /is damaged/);
  truncateSync(databaseIn(folder));
  await expectCheckFails(folder, /is missing/);
});

test('a game of other rules is counted and not replayed, but its patches are still checked', async () => {
  const folder = await storedFight();
  inDatabase(folder, (db) => db.exec(`UPDATE entries SET rules_version = 0; ${edit('input', '"9"', '"7"')}`));
  expect(await json('check --data', folder)).toEqual({
    ok: true,
    games: 1,
    answers: 5,
    notReplayed: 1,
    problems: [],
  });
  inDatabase(folder, (db) => db.exec(edit('patch', '"was":2', '"was":20')));
  await expectCheckFails(folder, /does not undo/);
});
