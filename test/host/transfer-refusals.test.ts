import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { catalogue } from '../../host/catalogue';
import { bundleFormat } from '../../host/features/transfer/format';
import { pack } from '../../host/features/transfer/pack';
import { unpack } from './unpacking';
import { derby } from '../../games/derby/rules';
import { Club, inDatabase } from './club';
import { contentOf, edited, leagueFile, rowsOf, seasonFile, textOf } from './bundles';

const whole = Buffer.from(textOf(seasonFile));
const changed = (change) => edited(seasonFile, change);
const inLastGame = (change) => changed(({ games }) => change(games[1]));

const zip = (text, times = 1) => Buffer.concat(Array(times).fill(gzipSync(text))).toString('base64');

const unsound = [
  ['empty', '', /cut off/],
  ['cut off', whole.subarray(0, -40), /cut off/],
  ['cut in a letter', whole.subarray(0, whole.indexOf('é') + 1), /cut off/],
  ['binary', Buffer.from([0x50, 0x4b, 0xff, 0xfe, 0]), /not UTF-8/],
  ['foreign', '{"games":[]}', /not a Turncard file/],
  ['a lagoon', textOf(join(seasonFile, '../lagoon-1.json')), /holds "lagoon"/],
  ['too deep', `${'['.repeat(65)}${']'.repeat(65)}`, /64 levels/],
  ['newer file', changed((_, file) => (file.version = 3)), /newer release.*format 3/],
  ['newer plan', changed(({ campaign }) => (campaign.planVersion = 99)), /"Café nights".*newer release/],
  ['newer state', inLastGame((game) => (game.stateVersion = 99)), /game 2".*newer release/],
  ['unknown campaign', changed(({ campaign }) => (campaign.kind = 'chess')), /campaign of "chess"/],
  ['unknown game', inLastGame((game) => (game.kind = 'chess')), /game of "chess"/],
  ['an id twice', changed(({ games }) => games.push(games[0])), /id .* twice/],
  ['bad id', inLastGame((game) => (game.id = '../x')), /game 2.*an id is/],
  ['long name', changed(({ campaign }) => (campaign.name = 'x'.repeat(61))), /60 characters/],
  [
    'bad date',
    inLastGame((game) => (game.playedAt = '2025-02-30T10:00:00.000Z')),
    /the field "playedAt", a date/,
  ],
  ['bad plan', changed(({ campaign }) => (campaign.plan.seasons = [])), /"Café nights" is damaged.*seasons/],
  ['no campaign', changed((content) => (content.campaign = null)), /neither a campaign nor/],
  ['bad booking', inLastGame((game) => (game.booking.season = 2)), /game 2" has no place/],
  ['bad set-up', inLastGame((game) => (game.setup = {})), /set-up/],
  [
    'endless shore',
    inLastGame(({ setup }) => setup.chart.beaches.push(...Array(20).fill(setup.chart.beaches[0]))),
    /set-up/,
  ],
  [
    'bad state',
    edited(leagueFile, ({ games: [game] }) => {
      // Only a game under today's rules is replayed.
      for (const entry of game.entries) entry.rulesVersion = derby.rulesVersion;
      game.position.state.stopping = true;
    }),
    /another state/,
  ],
  [
    'state of another map',
    edited(seasonFile, ({ games }) => games[0].position.state.crews[0].searches.pop()),
    /searches of every island/,
  ],
  ['bad askings', inLastGame((game) => (game.askings.next = 1)), /wrongly numbered/],
  ['short journal', inLastGame((game) => game.entries.splice(-2)), /entry is missing/],
  ['bad strike', inLastGame((game) => (game.entries[1].struckBy = 3)), /corrections do not match/],
  ['bad patch', inLastGame((game) => (game.entries[1].patch = [{}])), /the patch of entry 2/],
  ['bad zip', inLastGame((game) => (game.entries = zip('[]').slice(0, -8))), /cannot be unzipped/],
  ['zipped nonsense', inLastGame((game) => (game.entries = zip('[7]'))), /game 2" is damaged.*entry 1 /],
  [
    'endless faults',
    inLastGame((game) => (game.entries = Array(200_000).fill({}))),
    /the field "by" of entry 1 /,
  ],
  ['swelling zip', inLastGame((game) => (game.entries = zip(' '.repeat(2 ** 20), 65))), /too big.*64 MB/],
  ['bad versions', changed(({ campaign }) => (campaign.versions = { name: 7 })), /name of the versions/],
  ['an unknown thing', changed((content) => (content.shelf = [{ id: 'x', file: {} }])), /does not know/],
  [
    'a bad thing',
    changed(
      (content) => (content.shelf = [{ id: 'x', file: { turncard: 'team', version: 1, content: {} } }]),
    ),
    /a team which cannot be read/,
  ],
  ['bad undone event', inLastGame((game) => (game.entries.at(-1).events = [7])), /journal cannot be read/],
];

test('an unsound file is refused with its cause, and changes nothing', async () => {
  const club = await Club.open({ workerFile: null });
  await club.file('campaign', whole);
  const before = rowsOf(club.folder);
  for (const [what, file, cause] of unsound)
    expect
      .soft(await club.file('campaign/replace', file), what)
      .toEqual({ refused: expect.stringMatching(cause) });
  expect(rowsOf(club.folder)).toEqual(before);
});

test.each([
  '2025-03-04 19:30:00.000Z',
  '2025-03-04T19:30:00+00:00',
  '2025-03-04 19:30:00.000000+00:00',
  '2025-03-04T20:30:00.000+01:00',
  '2025-03-04 14:30:00-05:00',
  '2025-03-04T20:30:00+0100',
  '2025-03-04 19:30:00+00',
  '2025-03-04 19:30:00',
  '2025-03-04T19:30:00Z',
])('a date written as %s is the same moment', (date) => {
  const { campaign, games } = unpack(
    catalogue,
    Buffer.from(changed(({ campaign, games }) => (campaign.createdAt = games[0].playedAt = date))),
  );
  expect([campaign.createdAt, games[0].playedAt]).toEqual(Array(2).fill('2025-03-04T19:30:00.000Z'));
});

test('a file of over 200 MB is refused before it has been sent', async () => {
  const club = await Club.open();
  const upload = request(`http://127.0.0.1:${club.port}/files/campaign`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${club.token('console')}`, 'Content-Length': 200 * 2 ** 20 + 1 },
  });
  upload.write('{');
  const [response] = await once(upload, 'response');
  expect((await json(response)).refused).toMatch(/too big.*200 MB/);
  upload.destroy();
});

test('no file is made that would be too big to import', () => {
  const { campaign, games } = unpack(catalogue, whole);
  const parts = [];
  const within = (mostBytes) =>
    pack({ name: 'Big', campaign, games, shelf: [] }, (part) => parts.push(Buffer.from(part)), {
      ...bundleFormat,
      mostBytes,
    });
  within(Infinity);
  const { length } = Buffer.concat(parts);
  expect(within(length)).toEqual({ games: games.length, bytes: length });
  expect(within(length - 1).refused).toMatch(/too big for one file/);
});

test('no file is made of a damaged game', async () => {
  const club = await Club.open({ workerFile: null });
  const { id } = await club.file('campaign', whole);
  const game = contentOf(seasonFile).games[1];
  inDatabase(club.folder, (db) => db.exec(`UPDATE entries SET patch = '[{' WHERE game_id = '${game.id}'`));
  expect((await club.file(`campaign/${id}`)).refused).toContain(`"${game.name}" is damaged`);
});

test.each(['merge', 'replace'])('a good file mends a damaged game, by %s', async (way) => {
  const club = await Club.open({ workerFile: null });
  const { id } = await club.file('campaign', whole);
  const sound = await club.file(`campaign/${id}`);
  const game = contentOf(seasonFile).games[1];
  inDatabase(club.folder, (db) => db.exec(`UPDATE entries SET patch = '[{' WHERE game_id = '${game.id}'`));
  expect(await club.file(`campaign/${way}`, whole)).toMatchObject({
    result: way === 'merge' ? 'updated' : 'replaced',
  });
  const journalsOf = ({ content }) =>
    content.games.map(({ id, booking, entries }) => ({ id, booking, entries }));
  expect(journalsOf(await club.file(`campaign/${id}`))).toEqual(journalsOf(sound));
});
