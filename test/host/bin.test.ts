import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { shippedTeams } from '../../games/derby/rules/setup';
import { accepted, crewsWith } from '../engine/sitting';
import { Club } from './club';
import { beginSeason, keptIn, playInSeason } from './seasons';

const houseRules = readFileSync(join(import.meta.dirname, '../fixtures/house-rules-1.json'), 'utf8');
const namesIn = async (umpire) => (await umpire.request('binned')).map(({ name }) => name).sort();
const gamesOf = async (umpire, campaign) =>
  (await umpire.request('campaign', { campaign })).played.map(({ game }) => game);

/** A season of two games, of which the second was deleted before the season was. */
async function clubWithBin() {
  const club = await Club.open();
  const { umpire } = club;
  const season = await beginSeason(umpire);
  const games = [await playInSeason(umpire, season), await playInSeason(umpire, season)];
  const seat = await club.seat(0);
  await umpire.request('campaigns');
  await umpire.request('bin', { game: games[1], binned: true });
  await umpire.request('bin-campaign', { campaign: season, binned: true });
  const { id: rules } = await club.file('house-rules', houseRules);
  await umpire.request('bin-shelved', { item: rules, binned: true });
  const kept = await umpire.create({ crews: crewsWith('real') }, 'Kept');
  return { club, umpire, season, games, rules, seat, kept };
}

test('the bin lists what was deleted, and a game brings its campaign back', async () => {
  const { umpire, season, games, rules } = await clubWithBin();
  expect((await umpire.request('binned')).toSorted((a, b) => a.is.localeCompare(b.is))).toMatchObject([
    { name: 'Winter', what: 'Bog-A-Ten campaign', games: 1 },
    { name: 'Season 1, game 2', what: 'Bog-A-Ten game', campaign: { name: 'Winter', binned: true } },
    { what: 'Set of house rules' },
  ]);
  expect(await umpire.request('restore-binned', { is: 'game', thing: games[1] })).toEqual({
    released: false,
  });
  expect(await gamesOf(umpire, season)).toEqual(games);
  accepted(await umpire.request('restore-binned', { is: 'shelved', thing: rules }));
  expect(await umpire.request('shelf', { format: 'house-rules' })).toHaveLength(1);
  expect(await namesIn(umpire)).toEqual([]);
});

test('only what is in the bin can be deleted for good, and it leaves nothing behind', async () => {
  const { club, umpire, season, seat, kept } = await clubWithBin();
  expect(await umpire.request('destroy-binned', { is: 'game', thing: kept })).toEqual({
    refused: 'That is not in the bin.',
  });
  accepted(await umpire.request('destroy-binned', { is: 'campaign', thing: season }));
  expect(await namesIn(umpire)).toHaveLength(1);
  expect((await seat.closed).reason).toMatch(/has gone/);
  accepted(await umpire.request('empty-bin'));
  const { games, entries, campaigns, bookings, shelf } = keptIn(club.folder);
  expect([games.map(({ id }) => id), campaigns, bookings, shelf]).toEqual([[kept], [], [], []]);
  expect(new Set(entries.map((entry) => entry.game_id))).toEqual(new Set([kept]));
});

test('a bout whose fixture has been played again comes back as a one-off', async () => {
  const { umpire } = await Club.open();
  const entries = shippedTeams.slice(0, 2).map((team) => ({ team, player: 'person', cards: 'real' }));
  const choices = { terms: { league: 'minor', legs: 1, options: {} }, entries };
  const { id: campaign } = accepted(
    await umpire.request('begin-campaign', { kind: 'derby', name: 'Cup', choices }),
  );
  const play = async () =>
    accepted(await umpire.request('play-fixture', { campaign, choices: { slot: '1', home: 0 } })).id;
  const first = await play();
  await umpire.request('bin', { game: first, binned: true });
  const second = await play();
  expect(await umpire.request('restore-binned', { is: 'game', thing: first })).toEqual({ released: true });
  expect(await gamesOf(umpire, campaign)).toEqual([second]);
  expect((await umpire.request('list', { skip: 0 })).games).toMatchObject([{ id: first }]);
});
