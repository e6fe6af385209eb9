import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { catalogue } from '../../host/catalogue';
import { unpack } from './unpacking';
import { accepted } from '../engine/sitting';
import { contentOf, edited, seasonFile } from './bundles';

const [game] = contentOf(seasonFile).games;
const unpacked = (text) => unpack(catalogue, Buffer.from(text));
const listOf = (item, times) => `[${`${item},`.repeat(times - 1)}${item}]`;
const withGames = (text) =>
  edited(seasonFile, (content) => (content.games = 'HERE')).replace('"HERE"', () => text);
const withJournal = (text) =>
  withGames(JSON.stringify([{ ...game, entries: 'HERE' }]).replace('"HERE"', () => text));
const longJournal = JSON.stringify(Array(9000).fill(game.entries[1]));

test('spacing, the order of keys and escapes make no difference, even across the parts in which a file is read', () => {
  const clean = accepted(unpacked(withGames(JSON.stringify([game]))));
  const { entries, ...rest } = game;
  const note = '\\"]},'.repeat(100_000);
  for (const text of [
    JSON.stringify([{ entries, note, ...rest }], null, '\t'),
    `[${' '.repeat(40 * 2 ** 20)}${JSON.stringify(game)}]`,
    JSON.stringify([game]).replace('{', '{"entries":7,'),
    JSON.stringify([game]).replace('"entries"', '"\\u0065ntries"'),
  ])
    expect(unpacked(withGames(text))).toEqual(clean);
});

test('shares of a file come to the same as the whole, and an id is found twice across them', () => {
  const inShares = (text) => unpack(catalogue, Buffer.from(text), undefined, 2);
  const [sound, twice] = ['abc', 'aba'].map((ids) =>
    withGames(JSON.stringify([...ids].map((id) => ({ ...game, id })))),
  );
  expect(inShares(sound)).toEqual(accepted(unpacked(sound)));
  expect(inShares(twice).refused).toMatch(/the id a twice/);
});

test('a zipped journal is stored as it came, unless it had to be mended', () => {
  const text = JSON.stringify(game.entries, null, 1);
  const stored = (zipped) =>
    gunzipSync(accepted(unpacked(withJournal(`"${zipped.toString('base64')}"`))).games[0].journal).toString();
  expect(stored(gzipSync(text))).toBe(text);
  const inTwo = Buffer.concat([gzipSync(text.slice(0, 99)), gzipSync(text.slice(99))]);
  for (const zipped of [gzipSync(`\ufeff${text}`), gzipSync(text.replace('start', 'st\u202eart')), inTwo])
    expect(stored(zipped)).toBe(JSON.stringify(game.entries));
});

test('the games of a file may hold more values between them than any one may', () => {
  const padded = (id) => JSON.stringify({ ...game, id, more: 'HERE' }).replace('"HERE"', listOf(0, 510_000));
  const { games, gameAssets } = accepted(unpacked(withGames(`[${padded('a')},${padded('b')}]`)));
  expect(games.map(({ id }) => id)).toEqual(['a', 'b']);
  expect(gameAssets.map(({ format }) => format)).toEqual(['lagoon', 'house-rules']);
});

test.each([
  ['a list of lists', () => listOf('[]', 510_000), /1,000,000 values/],
  ['numbers for games', () => withGames(listOf(0, 1_010_000)), /1,000,000 values/],
  ['one endless game', () => withJournal(listOf(0, 10_100_000)), /10,000,000 values/],
  ['one endless entry', () => withJournal(`[${listOf(0, 1_010_000)}]`), /an entry that holds too much/],
  ['a long journal with a comma too many', () => withJournal(`${longJournal.slice(0, -1)},]`), /not JSON/],
  ['a long journal with a late fault', () => withJournal(`${longJournal.slice(0, -1)},7]`), /entry 9001\b/],
  [
    'a zipped journal with half a letter after it',
    () =>
      withJournal(
        `"${gzipSync(Buffer.from([...Buffer.from(JSON.stringify(game.entries)), 0xe2])).toString('base64')}"`,
      ),
    /not UTF-8/,
  ],
  [
    'a patch that fits nowhere',
    () =>
      withJournal(
        JSON.stringify(game.entries.with(1, { ...game.entries[1], patch: [{ at: ['no', 'such'], now: 1 }] })),
      ),
    /is damaged: its journal cannot be read/,
  ],
  ['one endless text', () => withGames(`["${'x'.repeat(33 * 2 ** 20)}"]`), /without its games.*8 MB/],
  ['endless empty games', () => withGames(listOf('{}', 100_001)), /100,000 games/],
  ['a game that is too deep', () => withGames(`[{"id":${'['.repeat(64)}${']'.repeat(64)}}]`), /64 levels/],
  ['a game that is no JSON', () => withGames('[{"id":]]'), /not JSON/],
  ['a number for a game', () => withGames('[7]'), /A game in that file is damaged/],
  ['a game that points at other bytes', () => withGames('[{"item":0}]'), /is damaged.*the id is missing/],
])('a file of %s is refused', (_, text, cause) => {
  expect(unpacked(text()).refused).toMatch(cause);
});
