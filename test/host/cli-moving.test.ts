import { readdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Club, inDatabase, tempFolder } from './club';
import { json, turncard } from './command-line';
import { Laptop } from './laptop';
import { contentOf, exported, leagueFile, seasonFile, textOf } from './bundles';

const { campaign, games } = contentOf(seasonFile);

async function expectRefused(running, reason) {
  const { code, out, err } = await running;
  expect({ code, out }).toEqual({ code: 1, out: '' });
  expect(err).toMatch(/^turncard: [^\n]+\n$/);
  expect(err).toMatch(reason);
}

async function clubWithSeason() {
  const club = await Club.open({ workerFile: null });
  await club.file('campaign', textOf(seasonFile));
  return club;
}

test('beside a host, export writes a file and none over another, and import says why it cannot', async () => {
  const club = await clubWithSeason();
  const file = join(tempFolder(), 'season.turncard');
  writeFileSync(file, 'notes');
  await expectRefused(turncard('export', campaign.id, file, '--data', club.folder), /exists.*--force/);
  expect(textOf(file)).toBe('notes');
  expect(await json('export --force', campaign.id, file, '--data', club.folder)).toMatchObject({ games: 2 });
  expect(textOf(file)).toBe(await exported(club, campaign.id));
  expect(readdirSync(join(file, '..'))).toEqual(['season.turncard']);
  await expectRefused(turncard('import', file, '--data', club.folder), /already running/);
});

test('import replaces only when told to, and list leaves out what was replaced', async () => {
  const club = await clubWithSeason();
  await club.umpire.request('open', { game: games[1].id });
  await club.umpire.turns('3');
  await club.stop();
  const data = ['--data', club.folder];
  expect(await json('import', seasonFile, ...data)).toMatchObject({ result: 'up-to-date' });
  expect(await json('import --replace', seasonFile, ...data)).toMatchObject({ result: 'replaced' });
  expect(await json('list', ...data)).toMatchObject(
    games.map(({ id }) => ({ id, campaign: campaign.id })).reverse(),
  );
  expect(await json('list --campaigns', ...data)).toEqual([
    { id: campaign.id, name: campaign.name, game: 'bog-a-ten', playedAt: games[1].playedAt },
  ]);
  expect((await club.start()).umpire.game).toBeNull();
});

test('import merges and says what came from where, and asks only about what went two ways', async () => {
  const [a, b] = await Laptop.pair();
  const [first, second] = ['first', 'second'].map((name) => join(tempFolder(), `${name}.turncard`));
  await a.plays();
  writeFileSync(first, await a.file());
  await a.revises({ points: [9, 1] });
  writeFileSync(second, await a.file());
  await b.revises({ points: [4, 2] });
  await b.club.stop();
  const data = ['--data', b.club.folder];
  expect(await turncard('import', first, ...data)).toEqual({
    code: 0,
    err: '',
    out: 'The two copies of "Tuesdays" are merged.\nFrom the file:\n  "Season 1, game 1"\nOnly on this machine:\n  Season 1, points: 4, 2\n',
  });
  await expectRefused(
    turncard('import', second, ...data),
    /points.*Here: 4, 2.*File: 9, 1.*--prefer.*--replace.*--keep-both/,
  );
  expect(await json('import --prefer file', second, ...data)).toMatchObject({
    result: 'updated',
    fromFile: ['Season 1, points: 9, 1'],
  });
});

test('an oversized file is refused before the data folder is touched', async () => {
  const [folder, file] = [tempFolder(), join(tempFolder(), 'big.turncard')];
  writeFileSync(file, '');
  truncateSync(file, 200 * 2 ** 20 + 1);
  await expectRefused(turncard('import', file, '--data', folder), /200 MB/);
  expect(readdirSync(folder)).toEqual([]);
});

test('check finds a plan that cannot be read, and a game that has no place in its campaign', async () => {
  const club = await clubWithSeason();
  await club.file('campaign', textOf(leagueFile));
  inDatabase(club.folder, (db) =>
    db.exec(
      `UPDATE campaigns SET plan = '{}' WHERE kind = 'derby'; UPDATE bookings SET season = 9 WHERE number = 2`,
    ),
  );
  expect(JSON.parse((await turncard('check --json --data', club.folder)).out)).toMatchObject({
    ok: false,
    problems: [expect.stringMatching(/"Winter league" is damaged/), expect.stringMatching(/has no place/)],
  });
});
