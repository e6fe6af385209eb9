import { expect, test } from 'vitest';
import { presets } from '../../games/bog-a-ten/rules/options';
import { progressBar } from '../../host/cli/progress';
import { inDatabase, tempFolder } from './club';
import { json, turncard } from './command-line';

test('the same seed gives the same games, stored or not, and the stored ones pass the check', async () => {
  const folder = tempFolder();
  const report = await json('simulate bog-a-ten --games 2 --seed 7');
  expect(report).toMatchObject({
    games: 2,
    finished: 2,
    wins: { length: 4 },
    medianTurns: expect.any(Number),
  });
  expect(await json('simulate bog-a-ten --games 2 --seed 7 --data', folder)).toEqual(report);
  expect(await json('simulate bog-a-ten --games 2 --seed 8')).not.toEqual(report);
  const { answers } = report;
  expect(await json('check --data', folder)).toEqual({
    ok: true,
    games: 2,
    answers,
    notReplayed: 0,
    problems: [],
  });
});

test('the flags shape the game', async () => {
  const folder = tempFolder();
  const flags = '--games 1 --crews 3 --preset short-evening --bots novice,random';
  expect((await json(`simulate bog-a-ten ${flags} --data`, folder)).wins).toHaveLength(3);
  const setup = inDatabase(folder, (db) => JSON.parse(db.prepare('SELECT setup FROM games').pluck().get()));
  expect(setup.crews.map(({ player }) => player)).toEqual(['novice', 'random', 'novice']);
  expect(setup.options.stonesPerTurn).toBe(5);
});

test('each preset of Bog-A-Ten is played, stored and timed, and Classic is the default', async () => {
  const words = 'simulate bog-a-ten --games 2 --crews 3 --bots club --seed 7';
  const reports = {};
  for (const [preset, { options }] of Object.entries(presets)) {
    const folder = tempFolder();
    const report = (reports[preset] = await json(`${words} --preset ${preset} --data`, folder));
    expect(report.finished).toBe(2);
    expect(report.decisionsPerCrew).toBeGreaterThan(1);
    expect(report.minutes).toBeGreaterThan(1);
    expect(await json('check --data', folder)).toMatchObject({ ok: true, games: 2, notReplayed: 0 });
    const setup = inDatabase(folder, (db) => JSON.parse(db.prepare('SELECT setup FROM games').pluck().get()));
    expect(setup.options).toEqual(options);
  }
  expect(await json(words)).toEqual(reports.classic);
  expect(reports['club-night'].decisionsPerCrew).toBeGreaterThan(reports.classic.decisionsPerCrew);
});

test('the same seed gives the same bouts of derby, and a stored one passes the check', async () => {
  const folder = tempFolder();
  const words = 'simulate derby --games 1 --half-jams 2 --bots novice,random';
  const report = await json(`${words} --seed 7`);
  expect(report).toMatchObject({
    games: 1,
    finished: 1,
    wins: { length: 2 },
    jams: 4,
    pointsPerJam: expect.any(Number),
    roundsPerJam: expect.any(Number),
  });
  expect(await json(`${words} --seed 7 --data`, folder)).toEqual(report);
  expect(await json(`${words} --seed 8`)).not.toEqual(report);
  expect(await json('check --data', folder)).toMatchObject({ ok: true, games: 1, answers: report.answers });
  const setup = inDatabase(folder, (db) => JSON.parse(db.prepare('SELECT setup FROM games').pluck().get()));
  expect(setup.sides.map(({ player }) => player)).toEqual(['novice', 'random']);
});

test('each preset of the derby is played, stored and timed, and the full rules are the default', async () => {
  const words = 'simulate derby --games 1 --half-jams 2 --bots novice --seed 7';
  const reports = {};
  for (const preset of ['rookie', 'club-night', 'full']) {
    const folder = tempFolder();
    reports[preset] = await json(`${words} --preset ${preset} --data`, folder);
    expect(reports[preset].finished).toBe(1);
    expect(await json('check --data', folder)).toMatchObject({ ok: true, games: 1, notReplayed: 0 });
    const setup = inDatabase(folder, (db) => JSON.parse(db.prepare('SELECT setup FROM games').pluck().get()));
    expect(setup.options.preset).toBe(preset);
  }
  const { rookie, 'club-night': clubNight, full } = reports;
  expect(await json(words)).toEqual(full);
  // Ten skaters in each of three rounds. On a club night a round is two formations and two jammers.
  expect(rookie.activationsPerJam).toBe(30);
  expect(clubNight.activationsPerJam).toBeGreaterThan(4);
  expect(clubNight.activationsPerJam).toBeLessThanOrEqual(12);
  for (const { minutes, activationsPerJam, jams } of [rookie, clubNight, full])
    expect(minutes).toBeGreaterThan((activationsPerJam * jams * 15) / 60);
  expect(clubNight.minutes).toBeLessThan(full.minutes);
});

test.each([
  'bog-a-ten --games 7 --bots club,novice --preset everything',
  'bog-a-ten --games 4 --bots club,novice --preset club-night',
  'derby --games 3 --half-jams 2 --bots club,novice',
  'derby --games 3 --half-jams 2 --bots club,novice --preset club-night',
])('simulate %s gives the same on any number of workers', async (flags) => {
  expect(await json(`simulate ${flags} --workers 3`)).toEqual(await json(`simulate ${flags} --workers 1`));
});

test.each([
  { words: 'bog-a-ten --crews 3', seats: 3, games: 12 },
  { words: 'derby --half-jams 2', seats: 4, games: 14 },
])('seasons of $words are the same on any number of workers, and pass the check', async (each) => {
  const folder = tempFolder();
  const words = `simulate ${each.words} --seasons 2 --seed 7`;
  const report = await json(`${words} --workers 2`);
  expect(report).toMatchObject({
    seasons: 2,
    finished: 2,
    games: each.games,
    titles: { length: each.seats },
  });
  expect(report.titles.reduce((sum, titles) => sum + titles)).toBeGreaterThanOrEqual(2);
  expect(report.firstWinnerTitles).toBeLessThanOrEqual(2);
  expect(await json(`${words} --workers 1 --data`, folder)).toEqual(report);
  expect(await json('list --campaigns --data', folder)).toHaveLength(2);
  expect(await json('check --data', folder)).toMatchObject({ ok: true, games: each.games, notReplayed: 0 });
});

test.each([
  ['derby --seasons 1 --games 3', /--seasons.*--games/],
  ['derby --seasons 0', /from 1 to 10000/],
  ['example --example --seasons 1', /One More has no campaigns/],
])('simulate %s is refused', async (flags, why) => {
  expect(await turncard(`simulate ${flags}`)).toEqual({ out: '', err: expect.stringMatching(why), code: 1 });
});

test('the progress bar is drawn on a terminal only, and wipes itself', () => {
  const drawnOn = (isTTY) => {
    const written = [];
    [3, 6].forEach(progressBar(6, { isTTY, write: (text) => written.push(text) }));
    return written;
  };
  expect(drawnOn(true)).toEqual([
    expect.stringContaining(`[${'#'.repeat(15)}${'-'.repeat(15)}] 3 of 6`),
    '\r\x1b[K',
  ]);
  expect(drawnOn(false)).toEqual([]);
});
