import { expect, test } from 'vitest';
import { catalogue } from '../../host/catalogue';
import { unpack } from '../../host/features/transfer/unpack';
import { accepted } from '../engine/sitting';
import { contentOf, edited, seasonFile } from './bundles';

const [game] = contentOf(seasonFile).games;
const unpacked = (text) => unpack(catalogue, Buffer.from(text));
const listOf = (item, times) => `[${`${item},`.repeat(times - 1)}${item}]`;
const withGames = (text) =>
  edited(seasonFile, (content) => (content.games = 'HERE')).replace('"HERE"', () => text);

test('the games of a file may hold more values between them than any one may', () => {
  const padded = (id) =>
    JSON.stringify({ ...game, id, more: 'HERE' }).replace('"HERE"', listOf(0, 5_100_000));
  const { games, gameAssets } = accepted(unpacked(withGames(`[${padded('a')},${padded('b')}]`)));
  expect(games.map(({ id }) => id)).toEqual(['a', 'b']);
  expect(gameAssets.map(({ format }) => format)).toEqual(['lagoon', 'house-rules']);
});

test.each([
  ['a list of lists', () => listOf('[]', 5_100_000), /10,000,000 values/],
  ['numbers for games', () => withGames(listOf(0, 10_100_000)), /10,000,000 values/],
  ['one endless game', () => withGames(`[{"entries":${listOf(0, 10_100_000)}}]`), /10,000,000 values/],
  ['endless empty games', () => withGames(listOf('{}', 500_001)), /500,000 games/],
  ['a game that is too deep', () => withGames(`[{"id":${'['.repeat(64)}${']'.repeat(64)}}]`), /64 levels/],
  ['a game that is no JSON', () => withGames('[{"id":]]'), /not JSON/],
  ['a number for a game', () => withGames('[7]'), /A game in that file is damaged/],
  [
    'a game that points at other bytes',
    () => withGames('[{"from":0,"to":1}]'),
    /is damaged.*the id is missing/,
  ],
])('a file of %s is refused', (_, text, cause) => {
  expect(unpacked(text()).refused).toMatch(cause);
});
