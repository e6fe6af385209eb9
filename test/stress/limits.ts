import { deepStrictEqual, match } from 'node:assert';
import { once } from 'node:events';
import { connect } from 'node:net';
import { openSheet } from '../../games/derby/rules/sheet/file';
import { shippedTeams } from '../../games/derby/rules/setup';
import { accepted, crewsWith } from '../engine/sitting';
import { edited } from '../host/bundles';
import { pretendNetwork, Client } from '../host/client';
import {
  fixture,
  lagoonOf,
  leagueOf,
  listOf,
  megabyte,
  outlineOf,
  padded,
  seasonWith,
  zip,
} from './outsize-files';
import { exchange, WatchedHost } from './watched-host';

const said = (text) => async (host) => (await exchange(host.console, text)).refused;
function sent(format, body) {
  const bytes = Buffer.from(body);
  return async (host) => (await host.file(format, bytes)).refused;
}
const closing = async (screen) => Object.values(await screen.closed).join(' ');
const grant = async (host) => accepted(await host.console.inGame('grant-seat', { seat: 0 })).token;

const crowd = (most, tokenOf) => async (host) => {
  const token = await tokenOf(host);
  const screens = await Promise.all(Array.from({ length: most }, () => host.screen(token)));
  const reason = await closing(new Client(host.port, token));
  await Promise.all(screens.map((screen) => screen.leave()));
  return reason;
};

const asSeat = (misbehave) => async (host) => {
  const seat = await host.screen(await grant(host));
  const reason = await misbehave(seat);
  await seat.leave();
  return reason;
};

const onNetwork = (misbehave) => async (host) => {
  accepted(await host.console.request('open-network', { open: true }));
  const reason = await misbehave(host);
  accepted(await host.console.request('open-network', { open: false }));
  return reason;
};

const playedOn = (lagoon) => async (host) => {
  const { id } = accepted(await host.file('lagoon', lagoon));
  const choices = { crews: crewsWith('real') };
  return (
    await host.console.request('create', {
      kind: 'bog-a-ten',
      name: 'Worst',
      choices,
      fromShelf: { lagoon: id },
    })
  ).refused;
};

const shoal = (shape) => (chart, points) => chart.shallows.push(outlineOf(shape, points));
const deep = (levels) => '['.repeat(levels) + ']'.repeat(levels);
const journal = (entries) => seasonWith((game) => (game.entries = entries));
const teamOf = (skaters) =>
  edited(fixture('team-1.json'), (team) => (team.skaters = 'HERE')).replace('"HERE"', skaters);

/** What is tried, the words that must refuse it, and how it is made. */
const quick = () => [
  ['a message over 256 KB', /256 KB/, said(' '.repeat(256 * 1024 + 1))],
  [
    'a message over 1 MB',
    /^1009/,
    asSeat((seat) => (seat.socket.send(' '.repeat(megabyte + 1)), closing(seat))),
  ],
  ['a deep message', /64 levels/, said(deep(100_000))],
  ['a message of many values', /100,000 values/, said(listOf(0, 100_001))],
  [
    'a flood',
    /50 messages a second/,
    asSeat((seat) => {
      for (let i = 0; i < 500; i++) seat.socket.send('{}');
      return closing(seat);
    }),
  ],
  [
    'standing orders without end',
    /12 changes in a row/,
    asSeat(async (seat) => {
      const order = () => seat.command({ do: 'orders', seat: 0, block: 'never', whip: 'never' });
      for (let i = 0; i < 12; i++) accepted(await order());
      const { refused } = await order();
      accepted(await seat.answer(seat.asking.question.proposal));
      accepted(await order());
      return refused;
    }),
  ],
  ['a 33rd screen', /32 screens/, crowd(31, (host) => host.token('table'))],
  ['a fifth use of a link', /4 times/, crowd(4, grant)],
  [
    'a 97th socket',
    /closed/,
    onNetwork(async ({ port }) => {
      const sockets = [];
      while (sockets.length < 97)
        await once(sockets[sockets.push(connect(port, pretendNetwork).resume()) - 1], 'connect');
      await once(sockets[96], 'close');
      const open = sockets.filter((socket) => !socket.destroyed);
      for (const socket of open) socket.destroy();
      return open.length === 96 ? 'closed' : `${open.length} open`;
    }),
  ],
  [
    'a sixth knock',
    /5 times a minute/,
    onNetwork(async ({ port }) => {
      const knock = async () =>
        (await fetch(`http://${pretendNetwork}:${port}/knock`, { method: 'POST' })).json();
      for (let i = 0; i < 5; i++) accepted(await knock());
      return (await knock()).refused;
    }),
  ],
  [
    'a long name',
    /60 characters/,
    async (host) => (await host.console.inGame('rename', { name: 'n'.repeat(61) })).refused,
  ],
  [
    'a team sheet over 1 MB',
    /1 MB/,
    async () => (await openSheet(padded('sheets/clean.csv', megabyte + 1))).refused,
  ],
  ['a team over 1 MB', /1 MB/, sent('team', padded('team-1.json', megabyte + 1))],
  ['house rules over 64 KB', /64 KB/, sent('house-rules', padded('house-rules-1.json', 64 * 1024 + 1))],
  ['a map over 2 MB', /2 MB/, sent('lagoon', padded('lagoon-1.json', 2 * megabyte + 1))],
  ['a map of 20,001 points', /20,000 points/, sent('lagoon', lagoonOf(20_001, shoal('star')))],
  ['a star of 20,000 points', /too tangled/, playedOn(lagoonOf(20_000, shoal('star')))],
  ...['lagoon', 'team', 'house-rules', 'campaign'].map((format) => [
    `a deep ${format} file`,
    /64 levels/,
    sent(format, deep(30_000)),
  ]),
  ['a deep journal', /64 levels/, sent('campaign', journal(zip(deep(megabyte))))],
  [
    'a journal of countless values',
    /000,000 values/,
    sent('campaign', journal(zip('['.padEnd(megabyte, '{},'), 30))),
  ],
];

const heavy = () => [
  [
    'a screen that reads nothing',
    /^1006/,
    async (host) => {
      const screen = await host.screen(host.token('table'));
      screen.socket.pause();
      const rows = Array(100).fill({ place: 1, name: 'n'.repeat(2000), colour: '#000000', figures: [] });
      const sheet = { headline: '', columns: [], rows };
      for (let i = 0; i < 120; i++)
        accepted(
          await host.console.request('overlay', {
            overlay: { is: 'campaign', campaign: '', title: `${i}`, sheet },
          }),
        );
      accepted(await host.console.request('overlay', { overlay: null }));
      screen.socket.resume();
      return closing(screen);
    },
  ],
  ['a team of empty skaters', /skaters/, sent('team', teamOf(listOf('{}', 49_000)))],
  ['a team of more empty skaters', /100,000 values/, sent('team', teamOf(listOf('{}', 340_000)))],
  ['a scribble of 20,000 points', /too tangled/, playedOn(lagoonOf(20_000, shoal('scribble')))],
  [
    'a shore of 20,000 points',
    /800 is the most/,
    playedOn(
      lagoonOf(20_000, (chart, points) =>
        chart.beaches.push({ name: 'Long', outline: outlineOf('star', points) }),
      ),
    ),
  ],
  [
    'a heap of 20,000 points',
    /too tangled/,
    playedOn(
      lagoonOf(20_000, (chart, points) =>
        chart.shallows.push(...Array(Math.floor(points / 3)).fill(outlineOf('scribble', 3))),
      ),
    ),
  ],
  ['a campaign over 200 MB', /200 MB/, sent('campaign', padded('campaign-1.turncard', 200 * megabyte + 1))],
  ['a campaign of 200 MB of brackets', /64 levels/, sent('campaign', Buffer.alloc(200 * megabyte, '['))],
  [
    'a campaign of 200 MB of empty objects',
    /1,000,000 values/,
    sent('campaign', listOf('{}', 66 * megabyte)),
  ],
  [
    'a campaign of millions of empty games',
    /100,000 games/,
    sent(
      'campaign',
      seasonWith((_, __, all) => all.splice(0, all.length, 'HERE'), listOf('{}', 60 * megabyte).slice(1, -1)),
    ),
  ],
  [
    'a journal that unzips to 10 GB',
    /64 MB unzipped/,
    sent('campaign', journal(zip(Buffer.alloc(10 * megabyte, ' '), 1024))),
  ],
  [
    'journals that unzip to over 2 GB in all',
    /2048 MB unzipped/,
    sent(
      'campaign',
      seasonWith((game, _, all) => {
        const entries = zip(JSON.stringify(game.entries).padEnd(60 * megabyte));
        all.splice(
          0,
          all.length,
          ...Array.from({ length: 36 }, (_, i) => ({ ...game, id: `g${i}`, entries })),
        );
      }),
    ),
  ],
  ['a journal of millions of faults', /entry 1\b/, sent('campaign', journal(zip(listOf('{}', 4_900_000))))],
  [
    'a journal of millions of strange keys',
    /an entry that holds too much/,
    sent('campaign', journal(zip(`[[${Array.from({ length: 4_000_000 }, (_, i) => `{"k${i}":0}`)}]]`))),
  ],
  [
    'an entry of millions of faults',
    /an entry that holds too much/,
    sent('campaign', journal(zip(`[{"patch":${listOf(0, 9_900_000)}}]`))),
  ],
  [
    'a huge position',
    /8 MB/,
    sent(
      'campaign',
      seasonWith((game) => (game.position.spent.x = 'x'.repeat(8 * megabyte))),
    ),
  ],
  [
    'a huge plan',
    /8 MB/,
    sent(
      'campaign',
      seasonWith((_, { plan }) => (plan.usual = 'x'.repeat(8 * megabyte))),
    ),
  ],
];

async function refuseAll(host, trials) {
  const sides = shippedTeams.slice(0, 2).map((team) => ({ team, cards: 'dealt' }));
  await host.console.create({ sides }, 'Limits', 'derby');
  const times = [];
  for (const [what, words, attempt] of trials) {
    const start = performance.now();
    await host.watching(
      () => what,
      async () => match(String(await attempt(host)), words),
    );
    times.push({ what, seconds: (performance.now() - start) / 1000 });
  }
  const { what, seconds } = times.reduce((a, b) => (a.seconds > b.seconds ? a : b));
  const slow = times.filter((each) => each.seconds > 1).length;
  host.weigh();
  return `${trials.length} refusals, ${slow} over a second, the slowest ${seconds.toFixed(1)} s (${what}), peak ${host.peak} MB`;
}

async function importLargest(host, file) {
  const start = performance.now();
  const { result, games } = await host.watching(
    () => 'the largest file',
    async () => accepted(await host.file('campaign', file)),
    20 * 60_000,
  );
  deepStrictEqual([result, games], ['imported', JSON.parse(file).content.games.length]);
  host.weigh();
  const seconds = Math.round((performance.now() - start) / 1000);
  return `A file of ${file.length / megabyte} MB and ${games} bouts was imported in ${seconds} s, peak ${host.peak} MB`;
}

/** Goes past the limits. `count` is the megabytes of a sound file to import, up to the 200 allowed. Below 10, the heavy trials are left out. */
export async function limits({ count }) {
  if (count < 10) return WatchedHost.during((host) => refuseAll(host, quick()));
  const refusals = await WatchedHost.during((host) => refuseAll(host, [...quick(), ...heavy()]));
  const file = await WatchedHost.during((host) => leagueOf(host, Math.min(count, 200) * megabyte));
  return `${refusals}. ${await WatchedHost.during((host) => importLargest(host, file))}`;
}
