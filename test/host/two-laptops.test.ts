import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { seasonOf } from '../../games/bog-a-ten/rules/season/standings';
import { seasonOf as leagueOf } from '../../games/derby/rules/league/table';
import { shippedTeams } from '../../games/derby/rules/setup';
import { accepted, card } from '../engine/sitting';
import { inDatabase } from './club';
import { clubsOf, Laptop, merging, renaming } from './laptop';
import { rowsOf } from './bundles';

const pointsOn = async (laptop) =>
  Object.fromEntries(seasonOf(await laptop.books()).standings.map(({ name, points }) => [name, points]));
const termsOn = async (laptop) => (await laptop.books()).plan.seasons.at(-1);

/** Both have the same game, begun and unfinished. */
async function withGame() {
  let game;
  const [a, b] = await Laptop.pair(async (first) => void (game = await first.begins()));
  return { a, b, game };
}

/** Carried back, the merged campaign asks nothing, and the two are then alike. */
async function expectToAgree(merged, other) {
  expect((await other.takes(merged)).result).toMatch(/updated|identical/);
  expect((await merged.takes(other)).result).toBe('identical');
  expect(await other.games()).toEqual(await merged.games());
}

describe('one copy continues the other', () => {
  test('a stale copy that was undone and redone later takes nothing from a finished game', async () => {
    const { a, b, game } = await withGame();
    await b.finishes(game);
    for (const step of ['undo', 'redo']) accepted(await a.umpire.inGame(step));
    const before = rowsOf(b.club.folder);
    expect(await b.takes(a)).toMatchObject({ result: 'up-to-date', fromFile: [] });
    expect(rowsOf(b.club.folder)).toEqual(before);
    expect(await pointsOn(b)).toEqual({ Ada: 5, Bo: 3 });
  });

  test('a game is brought forward from a laptop whose clock is years behind, and stays open', async () => {
    const { a, b, game } = await withGame();
    vi.useFakeTimers({ toFake: ['Date'], now: new Date('2001-01-01') });
    onTestFinished(() => void vi.useRealTimers());
    await b.turns(game, '2');
    const stale = a.umpire.asking.number;
    expect(await a.takes(b)).toMatchObject({
      result: 'updated',
      fromFile: ['1 more step of "Season 1, game 1"'],
    });
    await a.umpire.caughtUp();
    expect(a.umpire.lines).toEqual(b.umpire.lines);
    expect((await a.umpire.answer(card('3'), stale)).refused).toMatch(/no longer open/);
    expect(await a.bin()).toEqual([]);
  });

  test('a correction continues a game', async () => {
    const { a, b, game } = await withGame();
    await a.turns(game, '2');
    await b.takes(a);
    accepted(await a.umpire.correct(a.umpire.lines.at(-1).number, card('3')));
    expect((await b.takes(a)).result).toBe('updated');
    await expectToAgree(b, a);
  });

  test('an undo on either side takes back nothing on the other', async () => {
    const { a, b, game } = await withGame();
    await a.finishes(game);
    await b.takes(a);
    accepted(await a.umpire.inGame('undo'));
    expect((await b.takes(a)).result).toBe('up-to-date');
    expect(await pointsOn(b)).toEqual({ Ada: 5, Bo: 3 });
    expect(await a.takes(b)).toMatchObject({
      result: 'up-to-date',
      notes: [expect.stringMatching(/undone here. Redo/)],
    });
  });

  test('a game taken away alone is brought forward in its place', async () => {
    const { a, game } = await withGame();
    const away = await Laptop.open();
    await away.takes(await a.file(game));
    await away.finishes(game, 1);
    expect(await a.takes(await away.file(game))).toMatchObject({ result: 'updated', is: 'game' });
    expect(await pointsOn(a)).toEqual({ Ada: 3, Bo: 5 });
  });

  test('a term that was changed and changed back is not undone by an old file', async () => {
    const [a, b] = await Laptop.pair();
    await a.revises({ points: [9, 1] });
    const old = await a.file();
    await b.takes(old);
    await b.revises({ points: [5, 3] });
    expect((await b.takes(old)).result).toBe('up-to-date');
    expect((await a.takes(b)).fromFile).toEqual(['Season 1, points: 5, 3']);
    expect((await termsOn(a)).points).toEqual([5, 3]);
  });
});

describe('each has something that the other lacks', () => {
  test('games, points, names and crews are merged, and it says what came from where', async () => {
    const [a, b] = await Laptop.pair();
    const first = await a.plays(['Ada', 'Bo', 'Cy']);
    await a.ask('rename', { game: first, name: 'The wet one' });
    await a.revises({}, renaming('Bo', 'Bob'));
    const second = await b.plays(['Di', 'Bo']);
    await b.revises({ points: [7, 2] });
    const arrival = await b.takes(a);
    expect(arrival).toMatchObject({ result: 'merged', notes: [] });
    expect(arrival.fromFile).toEqual(['"The wet one"', 'The crew Bo, name: Bob', 'The crew Cy']);
    expect(arrival.fromHere).toEqual(['"Season 1, game 1"', 'Season 1, points: 7, 2', 'The crew Di']);
    expect(await b.games()).toEqual([first, second]);
    await expectToAgree(b, a);
    for (const laptop of [a, b]) expect(await pointsOn(laptop)).toEqual({ Ada: 7, Di: 7, Bob: 4, Cy: 2 });
  });

  test('someone who was entered on both laptops is one crew, even after a rename', async () => {
    const [a, b] = await Laptop.pair();
    await a.plays(['Di', 'Cy']);
    await b.plays(['Cy', 'Di']);
    await b.takes(a);
    await a.revises({}, renaming('Cy', 'Cyril'));
    await b.takes(a);
    expect(await pointsOn(b)).toEqual({ Cyril: 8, Di: 8, Ada: 0, Bo: 0 });
  });

  test('newcomers that a release without versions gave one number stay two crews', async () => {
    const [a, b] = await Laptop.pair();
    await a.plays(['Cy', 'Ada']);
    await b.plays(['Di', 'Bo']);
    for (const { club } of [a, b]) inDatabase(club.folder, (db) => db.exec('DELETE FROM versions'));
    await b.takes(a);
    await expectToAgree(b, a);
    for (const laptop of [a, b]) expect(await pointsOn(laptop)).toEqual({ Cy: 5, Di: 5, Ada: 3, Bo: 3 });
  });

  test('a crew that was taken out and entered again is still the one that the other laptop has', async () => {
    const [a, b] = await Laptop.pair();
    await a.revises({}, (roster) => roster.slice(0, 1));
    await a.plays(['Ada', 'Bo']);
    await b.plays(['Ada', 'Bo']);
    await b.takes(a);
    await expectToAgree(b, a);
    for (const laptop of [a, b]) expect(await pointsOn(laptop)).toEqual({ Ada: 10, Bo: 6 });
  });

  test('two crews that one laptop merged stay two if both have sailed in one game on the other', async () => {
    const [a, b] = await Laptop.pair((first) => first.plays(['Adah', 'Bo']));
    await a.revises({}, merging('Adah', 0));
    await b.plays(['Ada', 'Adah']);
    expect((await b.takes(a)).notes).toEqual([
      'The crew Adah: the score is now its own, to fit both copies.',
    ]);
    await expectToAgree(b, a);
    for (const laptop of [a, b]) expect(await pointsOn(laptop)).toEqual({ Adah: 8, Ada: 5, Bo: 3 });
  });

  test('an old file that is imported after its campaign was deleted for good takes back no later change', async () => {
    const { a, b, game } = await withGame();
    const old = await a.file();
    for (const [laptop, first] of [
      [a, 9],
      [b, 8],
    ]) {
      await laptop.takes(a);
      await laptop.revises({ points: [first, 1] });
      await laptop.ask('rename', { game, name: `Night ${first}` });
    }
    await b.ask('bin-campaign', { campaign: b.id, binned: true });
    await b.ask('empty-bin');
    await b.takes(old);
    expect((await a.takes(b)).result).toBe('up-to-date');
    await expectToAgree(a, b);
    expect(await b.books()).toMatchObject({
      plan: { seasons: [{ points: [9, 1] }] },
      played: [{ name: 'Night 9' }],
    });
  });

  test('a season grows if each laptop has played its last game', async () => {
    const [a, b] = await Laptop.pair((first) => first.revises({ length: 1 }));
    await a.plays();
    await b.plays();
    expect((await b.takes(a)).notes).toEqual([
      expect.stringMatching(/length is now 2 games/),
      `This machine's "Season 1, game 1" is now called "Season 1, game 2".`,
    ]);
    expect(await pointsOn(b)).toEqual({ Ada: 10, Bo: 6 });
    await expectToAgree(b, a);
  });

  test('a crew or a season that one laptop took out stays if the other has played with it', async () => {
    const [a, b] = await Laptop.pair(async (first) => {
      await first.revises({ length: 1 });
      await first.plays(['Ada']);
      await first.amends({ do: 'next-season' });
    });
    await a.amends({ do: 'drop-season' });
    await a.revises({}, (roster) => roster.slice(0, 1));
    await b.plays(['Ada', 'Bo']);
    expect((await a.takes(b)).notes).toEqual([
      'Season 2 is still needed, so it stays.',
      'The crew Bo is still needed, so it stays.',
    ]);
    expect(await pointsOn(a)).toEqual({ Ada: 5, Bo: 3 });
    await expectToAgree(a, b);
  });

  test('a deleted game does not come back, and leaves the other laptop as a one-off', async () => {
    const { a, b, game } = await withGame();
    await a.ask('bin', { game, binned: true });
    expect((await a.takes(b)).result).toBe('up-to-date');
    expect(await a.games()).toEqual([]);
    expect((await b.takes(a)).notes).toEqual([expect.stringMatching(/taken out .* kept as a one-off/)]);
    expect(await b.oneOffs()).toMatchObject([{ id: game }]);
    await a.ask('restore-binned', { is: 'game', thing: game });
    await b.takes(a);
    expect(await b.games()).toEqual([game]);
  });

  test('a game that was deleted for good is put in the bin by an old file, with its place', async () => {
    const { a, b, game } = await withGame();
    await a.ask('bin', { game, binned: true });
    await a.ask('empty-bin');
    await a.takes(b);
    expect(await a.games()).toEqual([]);
    await a.ask('restore-binned', { is: 'game', thing: game });
    expect(await a.games()).toEqual([game]);
  });
});

describe('the same thing went two ways', () => {
  test.each(['here', 'file'])(
    'a game is asked about, and the copy that loses to %s is in the bin',
    async (side) => {
      const { a, b, game } = await withGame();
      await a.turns(game, '2');
      await b.turns(game, '3');
      await b.finishes(game, 1);
      const logs = { here: b.umpire.lines, file: a.umpire.lines };
      const before = rowsOf(b.club.folder);
      expect((await b.takes(a)).conflicts).toMatchObject([
        {
          about: '"Season 1, game 1"',
          cause: 'They part in turn 1, after 3 steps.',
          here: expect.stringMatching(/^Ada.*3.*Won by Bo/s),
          file: expect.stringMatching(/^Ada.*2.*Unfinished, in turn 1/s),
        },
      ]);
      expect(rowsOf(b.club.folder)).toEqual(before);

      await b.settles(a, side);
      expect((await b.umpire.caughtUp()).lines).toEqual(logs[side]);
      expect((await b.takes(a)).result).not.toBe('clash');
      await expectToAgree(b, a);
      const [{ id, standing }, ...more] = await b.ask('binned');
      expect(standing).toBe(side === 'here' ? 'Unfinished, in turn 1.' : 'Won by Bo.');
      expect(more).toEqual([]);
      await b.ask('restore-binned', { is: 'game', thing: id });
      await b.ask('open', { game: id });
      expect(b.umpire.lines).toEqual(logs[side === 'here' ? 'file' : 'here']);
      expect(await b.games()).toEqual([game]);
    },
  );

  test('an answer does not hold once the game has moved on', async () => {
    const { a, b, game } = await withGame();
    await a.turns(game, '2');
    await b.turns(game, '3');
    const [{ key }] = (await b.takes(a)).conflicts;
    await b.turns(game, '4');
    expect((await b.takes(a, `merge?file=${key}`)).result).toBe('clash');
  });

  test('only the term is asked about, and the other terms are in the bin', async () => {
    const [a, b] = await Laptop.pair();
    await a.revises({ points: [9, 1], veterans: true });
    await b.revises({ points: [4, 2] });
    expect((await b.takes(a)).conflicts).toMatchObject([
      { about: 'Season 1, points', here: '4, 2', file: '9, 1' },
    ]);
    await b.settles(a, 'file');
    expect(await termsOn(b)).toMatchObject({ points: [9, 1], veterans: true });
    await expectToAgree(b, a);
    const [{ id }] = await b.ask('binned');
    await b.ask('bin-campaign', { campaign: id, binned: false });
    expect((await b.ask('campaign', { campaign: id })).plan.seasons).toMatchObject([{ points: [4, 2] }]);
  });

  test('what a release without versions changed on one laptop is not said to have been changed on both', async () => {
    const [a, b] = await Laptop.pair();
    await a.revises({ points: [9, 1] });
    await a.ask('rename-campaign', { campaign: a.id, name: 'Fridays' });
    inDatabase(a.club.folder, (db) => db.exec('DELETE FROM versions'));
    expect((await b.takes(a)).conflicts.map(({ cause }) => cause)).toEqual(
      Array(2).fill('The copies differ, and nothing shows which was changed.'),
    );
  });

  test('deleting a stale copy does not take the finished game out of the standings unasked', async () => {
    const { a, b, game } = await withGame();
    await b.finishes(game);
    await a.ask('bin', { game, binned: true });
    for (const [laptop, other] of [
      [a, b],
      [b, a],
    ])
      expect((await laptop.takes(other)).conflicts).toMatchObject([
        { cause: expect.stringMatching(/played on/) },
      ]);
    await b.settles(a, 'here');
    await expectToAgree(b, a);
    expect(await pointsOn(a)).toEqual({ Ada: 5, Bo: 3 });
  });

  test('replacing says what it sends to the bin, and each copy there has a name of its own', async () => {
    const [a, b] = await Laptop.pair();
    for (const points of [
      [9, 1],
      [8, 1],
    ]) {
      await b.revises({ points });
      expect((await b.takes(a, 'replace')).fromHere).toEqual([`Season 1, points: ${points.join(', ')}`]);
    }
    await b.ask('bin-campaign', { campaign: b.id, binned: true });
    await b.takes(a);
    expect((await b.bin()).sort()).toEqual([
      'Tuesdays (deleted)',
      'Tuesdays (replaced 2)',
      'Tuesdays (replaced)',
    ]);
    for (const name of ['Tuesdays (imported)', 'Tuesdays (imported 2)'])
      expect(await b.takes(a, 'keep-both')).toMatchObject({ name });
  });
});

describe('a league', () => {
  const league = () => Laptop.pair(undefined, 'derby');
  async function begins(laptop, round = 0) {
    const { slot, clubs } = leagueOf(await laptop.books()).regular[round];
    return (await laptop.ask('play-fixture', { campaign: laptop.id, choices: { slot, home: clubs[0].id } }))
      .id;
  }
  const bouts = async (laptop) => leagueOf(await laptop.books()).regular.map(({ bout }) => bout?.game);

  test("takes each laptop's bouts and team sheets", async () => {
    const [a, b] = await league();
    const rename = (at, name) => (roster) =>
      roster.with(at, {
        ...roster[at],
        entry: { ...roster[at].entry, team: { ...roster[at].entry.team, name } },
      });
    await a.revisesLeague({}, rename(0, 'The Larks'));
    await b.revisesLeague({}, rename(1, 'The Owls'));
    const played = [await begins(a, 0), await begins(b, 1), undefined];
    expect((await b.takes(a)).result).toBe('merged');
    expect(await bouts(b)).toEqual(played);
    expect((await termsOn(b)).clubs.slice(0, 2).map(({ team }) => team.name)).toEqual([
      'The Larks',
      'The Owls',
    ]);
    await expectToAgree(b, a);
  });

  test("takes one laptop's preset, and the other's halves", async () => {
    const [a, b] = await league();
    await a.revisesLeague({ options: { preset: 'club-night' } });
    await b.revisesLeague({ options: { halfLength: { jams: 9 } } });
    expect((await b.takes(a)).result).toBe('merged');
    expect((await termsOn(b)).options).toEqual({ preset: 'club-night', halfLength: { jams: 9 } });
    await expectToAgree(b, a);
  });

  test('keeps the rounds that both laptops have, when one has changed only the preset', async () => {
    const [a, b] = await league();
    await a.revisesLeague({ options: { preset: 'rookie', jamRounds: 8 } });
    await b.takes(a);
    expect((await termsOn(b)).options).toMatchObject({ preset: 'rookie', jamRounds: 8 });
  });

  test('asks which of two presets a season has', async () => {
    const [a, b] = await league();
    await a.revisesLeague({ options: { preset: 'rookie' } });
    await b.revisesLeague({ options: { preset: 'club-night' } });
    expect((await b.takes(a)).conflicts).toMatchObject([
      { about: 'Season 1, rules', here: 'Club night', file: 'Rookie' },
    ]);
  });

  test('asks which counts of two bouts for one fixture, and keeps the other as a one-off', async () => {
    const [a, b] = await league();
    const [theirs, ours] = [await begins(a), await begins(b)];
    expect((await b.takes(a)).conflicts).toMatchObject([
      { cause: expect.stringMatching(/two different games/) },
    ]);
    await b.settles(a, 'here');
    expect(await b.games()).toEqual([ours]);
    await expectToAgree(b, a);
    for (const laptop of [a, b]) expect(await laptop.oneOffs()).toMatchObject([{ id: theirs }]);
  });

  test('asks before new fixtures unsettle a bout that was played by the old ones', async () => {
    const [a, b] = await league();
    await a.revisesLeague({}, (roster) => [{ id: null, entry: clubsOf(shippedTeams)[3] }, roster[0]]);
    const bout = await begins(b);
    expect((await b.takes(a)).conflicts).toMatchObject([{ about: 'Season 1, fixtures' }]);
    expect((await b.settles(a, 'file')).notes).toContainEqual(expect.stringMatching(/no place .* one-off/));
    expect(await b.oneOffs()).toMatchObject([{ id: bout }]);
    await expectToAgree(b, a);
  });
});
