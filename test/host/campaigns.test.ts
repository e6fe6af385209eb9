import { expect, test } from 'vitest';
import { shippedTeams } from '../../games/derby/rules/setup';
import { accepted, card, crewsWith } from '../engine/sitting';
import { Club, inDatabase } from './club';
import { json } from './command-line';
import { exported } from './bundles';

const crews = crewsWith('real', 'real');
const terms = { points: [5, 3], length: 2, veterans: false };

async function season() {
  const club = await Club.open();
  const { id } = accepted(
    await club.umpire.request('begin-campaign', {
      kind: 'bog-a-ten',
      name: 'Winter',
      choices: { crews, terms },
    }),
  );
  const headline = async () => (await club.umpire.request('campaigns'))[0].headline;
  const next = async () =>
    accepted(await club.umpire.request('play-fixture', { campaign: id, choices: { crews } })).id;
  return { club, id, headline, next };
}

/** Blue wins, because a Tylosaur damages Red's launch. */
async function blueWins(umpire) {
  await umpire.stay();
  await umpire.command({ do: 'call-time' });
  await umpire.turns('K 5 2 2 2 2 2 5');
  expect(umpire.snapshot.outcome.winners).toEqual([1]);
}

test('standings follow an undo, a correction, the bin and a restart', async () => {
  const { club, headline, next } = await season();
  const game = await next();
  expect(club.umpire.game).toMatchObject({ name: 'Season 1, game 1', campaign: { name: 'Winter' } });
  await blueWins(club.umpire);
  expect(await headline()).toBe('blue leads with 5 points, after 1 of 2 games');

  await club.umpire.inGame('undo');
  expect(await club.umpire.request('campaigns')).toMatchObject([
    { headline: 'Season 1 has no result yet', unfinished: { id: game } },
  ]);
  await club.umpire.inGame('redo');
  expect(await headline()).toContain('blue leads');

  await club.restart();
  const king = club.umpire.lines.find(({ typed }) => typed).number;
  accepted(await club.umpire.correct(king, card('3')));
  expect(await headline()).toContain('red and blue lead');

  await club.umpire.request('bin', { game, binned: true });
  expect(await headline()).toContain('no result');
  await club.umpire.request('bin', { game, binned: false });
  expect(await headline()).toContain('red and blue lead');
});

test('a one-off game can be added under other names, and taken out again', async () => {
  const { club, id, headline } = await season();
  const { umpire } = club;
  const game = await umpire.create({ crews });
  await blueWins(umpire);
  const adopt = (members) => umpire.request('adopt', { campaign: id, game, members });
  expect((await adopt([0, 0])).refused).toContain('only one seat');
  expect((await adopt([0])).refused).toContain('each of the 2 seats');
  expect((await adopt([0, null])).refused).toContain('already a crew called blue');
  accepted(await adopt([1, 0]));
  expect(await headline()).toContain('red leads');
  expect((await adopt([0, 1])).refused).toContain('already part of "Winter"');
  expect((await umpire.request('list', { skip: 0 })).games).toEqual([]);

  accepted(await umpire.request('release', { game }));
  expect([umpire.game.campaign, await headline()]).toEqual([null, 'Season 1 has no result yet']);
  expect((await umpire.request('list', { skip: 0 })).games).toHaveLength(1);
});

test('a game that is taken out and added again goes back before those that were begun after it', async () => {
  const { club, id, next } = await season();
  const games = [await next(), await next()];
  accepted(await club.umpire.request('release', { game: games[0] }));
  accepted(await club.umpire.request('adopt', { campaign: id, game: games[0], members: [0, 1] }));
  const { played } = await club.umpire.request('campaign', { campaign: id });
  expect(played.map(({ game }) => game)).toEqual(games);
});

test('a deleted game whose season has filled up comes back as a one-off', async () => {
  const { club, id, next } = await season();
  const game = await next();
  accepted(await club.umpire.request('bin', { game, binned: true }));
  const others = [await next(), await next()];
  accepted(await club.umpire.request('bin', { game, binned: false }));
  const { played } = await club.umpire.request('campaign', { campaign: id });
  expect(played.map((each) => each.game)).toEqual(others);
  expect((await club.umpire.request('list', { skip: 0 })).games).toMatchObject([{ id: game }]);
});

test('a refused game leaves no trace in the campaign, and a deleted campaign takes its open game off the screens', async () => {
  const { club, id, next } = await season();
  const { umpire } = club;
  const choices = { crews: [{ name: 'Newcomer', colour: 'red' }], options: { jokers: 9 } };
  expect((await umpire.request('play-fixture', { campaign: id, choices })).refused).toContain('jokers');
  expect(await umpire.request('campaign', { campaign: id })).toMatchObject({
    plan: { crews: { length: 2 } },
    played: [],
  });

  const game = await next();
  accepted(await umpire.request('bin-campaign', { campaign: id, binned: true }));
  expect([umpire.game, await umpire.request('campaigns')]).toEqual([null, []]);
  expect((await umpire.request('open', { game })).refused).toContain('deleted');
});

test('a damaged game, tally or plan spoils nothing else', async () => {
  const { club, id, headline, next } = await season();
  await next();
  await blueWins(club.umpire);
  const second = await next();
  await club.umpire.request('close');
  await headline();
  inDatabase(club.folder, (db) => {
    db.exec(`UPDATE tallies SET tally = '{"crews":'`);
    db.prepare(`UPDATE positions SET position = '{}' WHERE game_id = ?`).run(second);
  });
  expect(await headline()).toContain('blue leads');
  expect((await club.umpire.request('campaign', { campaign: id })).problems).toEqual([
    expect.stringContaining('game 2" is damaged'),
  ]);

  inDatabase(club.folder, (db) => db.exec('UPDATE campaigns SET plan_version = 99'));
  expect(await club.umpire.request('campaigns')).toMatchObject([
    { readable: false, headline: expect.stringContaining('newer release') },
  ]);
});

test('a bout between bots is simulated once, on no screen, replays, and travels zipped', async () => {
  const club = await Club.open();
  const { umpire, folder } = club;
  const entries = shippedTeams
    .slice(0, 3)
    .map((team, i) => (i === 0 ? { team } : { team, player: 'novice', cards: 'dealt' }));
  const choices = {
    terms: { league: 'minor', legs: 1, options: { halfLength: { jams: 2 }, jamRounds: 2 } },
    entries,
  };
  const { id } = await umpire.request('begin-campaign', { kind: 'derby', name: 'League', choices });
  const simulate = (slot, home) =>
    umpire.request('simulate-fixture', { campaign: id, choices: { slot, home } });

  expect((await simulate('2', 0)).refused).toBe('Only a game between bots can be simulated.');
  const [first, second] = await Promise.all([simulate('1', 2), simulate('1', 2)]);
  expect(second.refused).toBe('That bout has been played already.');
  expect((await umpire.request('campaign', { campaign: id })).played).toMatchObject([
    { game: first.id, members: [2, 1], tally: { forfeit: false } },
  ]);
  expect(umpire.game).toBeNull();
  expect(await json('check --data', folder)).toMatchObject({ ok: true, games: 1, notReplayed: 0 });

  const file = await exported(club, id);
  expect(JSON.parse(file).content.games[0].entries).toBeTypeOf('string');
  const elsewhere = await Club.open();
  expect(await elsewhere.file('campaign', file)).toMatchObject({ result: 'imported', games: 1 });
  expect(await exported(elsewhere, id)).toBe(file);
});
