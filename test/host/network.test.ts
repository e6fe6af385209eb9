import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { localAddresses } from '../../host/features/network/addresses';
import { PairingRequests } from '../../host/features/network/pairing';
import { closeCodes, limits } from '../../protocol/limits';
import { accepted, card, crewsWith } from '../engine/sitting';
import { Club, inDatabase, tempFolder } from './club';
import { serve, turncard } from './command-line';
import { pretendNetwork, Client } from './client';

const pagesFolder = join(import.meta.dirname, '../../out/renderer');
const isShut = (club) => expect(club.overNetwork('/')).rejects.toThrow('ECONNREFUSED');

async function twoPhones() {
  const club = await Club.open({ pagesFolder });
  await club.umpire.create({ crews: crewsWith('real', 'real') });
  return { club, red: await club.phone(0), blue: await club.phone(1) };
}

test('the network is shut until the umpire opens it, stays open through a restart, and lapses by next week', async () => {
  const club = await Club.open({ pagesFolder });
  await club.umpire.create({ crews: crewsWith('real') });
  await isShut(club);
  const { token } = await club.phone(0);
  expect(club.umpire.network).toMatchObject({
    open: true,
    reached: true,
    addresses: [{ address: pretendNetwork }],
  });

  await club.restart();
  const phone = await club.guest(token);
  expect(phone.snapshot.sees).toEqual([0]);
  accepted(await club.umpire.request('open-network', { open: false }));
  await phone.closed;
  await isShut(await club.restart());

  await club.umpire.request('open-network', { open: true });
  await club.stop();
  inDatabase(club.folder, (db) =>
    db.exec("UPDATE settings SET value = value - 7 * 3600000 WHERE name = 'networkOpenAt'"),
  );
  await isShut(await club.start());
});

test('it listens on an address that the laptop gains, lets go of one that it loses, and says which it cannot use', async () => {
  let addresses = [];
  const { umpire, port } = await Club.open({ lan: true, addresses: () => addresses });
  expect(umpire.network).toMatchObject({ open: true, addresses: [] });
  addresses = [pretendNetwork, '127.0.0.1'].map((address) => ({ address, kind: 'Wi-Fi' }));
  await umpire.until(() => umpire.network.addresses.length === 1);
  expect(umpire.network.problems).toEqual([
    `Turncard cannot listen on 127.0.0.1, because another program has port ${port}.`,
  ]);
  addresses = [];
  await umpire.until(() => umpire.network.addresses.length === 0);
});

test('the likeliest address comes first, and a public one is never offered', () => {
  const four = (...all) => all.map((address) => ({ address, family: 'IPv4' }));
  const adapters = {
    lo: four('127.0.0.1'),
    docker0: four('172.17.0.1'),
    'vEthernet (WSL)': four('192.168.208.1'),
    tailscale0: four('100.101.1.2'),
    enp3s0: four('10.0.0.7', '203.0.113.9'),
    wlp2s0: [...four('192.168.1.20'), { address: 'fe80::1', family: 'IPv6' }],
    eth1: four('169.254.3.3'),
  };
  expect(localAddresses(adapters).map(({ kind, address }) => `${kind} ${address}`)).toEqual([
    'Wi-Fi 192.168.1.20',
    'Cable 10.0.0.7',
    'Cable 169.254.3.3',
    'VPN 100.101.1.2',
    'Virtual machine 192.168.208.1',
    'Virtual machine 172.17.0.1',
  ]);
});

test('serve --lan says where a TV can join, and a bad address is refused', async () => {
  const { urls, port } = await serve(tempFolder(), '--lan');
  expect(urls.network).toEqual([`http://${pretendNetwork}:${port}/`]);
  expect(await turncard('serve --lan-address laptop')).toMatchObject({
    code: 1,
    err: expect.stringContaining('IPv4'),
  });
});

test('the umpire sees who is connected, and a revoked seat comes back to the Console', async () => {
  const { club, red, blue } = await twoPhones();
  const { umpire } = club;
  await blue.leave();
  await umpire.until(() => !umpire.network.guests[1].connected);
  expect(umpire.network.guests).toMatchObject([
    { seat: 0, device: 'Browser', connected: true },
    { seat: 1, device: 'Browser', connected: false },
  ]);
  expect(umpire.snapshot.sees).toEqual([]);
  await umpire.request('revoke', { token: red.token });
  expect((await red.closed).code).toBe(closeCodes.refused);
  expect([umpire.snapshot.sees, umpire.network.guests.length]).toEqual([[0], 1]);
});

test('of two answers to one question the first stands, and the other person is told whose it was', async () => {
  const { club, red, blue } = await twoPhones();
  const stay = (screen, asking) => screen.answer({ move: 'stay' }, asking);
  const first = red.asking.number;
  accepted(await stay(red, first));
  expect(await stay(club.umpire, first)).toEqual({
    refused: 'The phone of red answered that first, and that answer stands.',
  });
  expect(await stay(red, first)).toHaveProperty('refused');

  const second = club.umpire.asking.number;
  accepted(await stay(club.umpire, second));
  expect((await stay(blue, second)).refused).toMatch(/^The umpire answered that first/);
  expect(
    club.umpire.lines.flatMap(({ events }) => events).filter(({ type }) => type === 'stayed'),
  ).toHaveLength(2);
});

test('phones follow their players into a game played again, and to and fro among a campaign’s games', async () => {
  const { club, red, blue } = await twoPhones();
  const { umpire } = club;
  const { id: again } = await umpire.inGame('again', { sameDeal: false });
  expect([(await blue.caughtUp()).game.id, blue.snapshot.sees]).toEqual([again, [1]]);

  const crews = crewsWith('real', 'real', 'real');
  const choices = { crews, terms: { points: [1], length: null, veterans: false } };
  const { id: campaign } = await umpire.request('begin-campaign', {
    kind: 'bog-a-ten',
    name: 'Winter',
    choices,
  });
  await umpire.inGame('adopt', { campaign, members: [0, 1] });
  accepted(await umpire.request('play-fixture', { campaign, choices: { crews: [crews[1], crews[2]] } }));
  accepted(await (await blue.caughtUp()).answer({ move: 'stay' }));
  expect([blue.snapshot.sees, (await red.caughtUp()).game]).toEqual([[0], null]);

  accepted(await umpire.request('open', { game: again }));
  expect([(await blue.caughtUp()).snapshot.sees, (await red.caughtUp()).snapshot.sees]).toEqual([[1], [0]]);

  await umpire.create({ crews });
  expect((await blue.caughtUp()).game).toBeNull();
});

test('in a new game for the same people, each phone follows its name to whatever seat that has', async () => {
  const { club, red, blue } = await twoPhones();
  const { umpire } = club;
  const [, second, third] = crewsWith('real', 'real', 'real');
  const choices = { crews: [{ ...second, name: 'BLUE' }, third] };
  const game = { kind: 'bog-a-ten', name: 'Next', choices, phonesFrom: umpire.game.id };
  const { id } = accepted(await umpire.request('create', game));
  expect([(await blue.caughtUp()).game.id, blue.snapshot.sees]).toEqual([id, [0]]);
  expect([(await red.caughtUp()).game, umpire.snapshot.sees]).toEqual([null, [1]]);
});

test('a phone that leaves, or a TV that asks, does not end the host when the file cannot be read', async () => {
  const { club, red, blue } = await twoPhones();
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => logged.mockRestore());
  inDatabase(club.folder, (db) => db.exec('ALTER TABLE tokens RENAME TO mislaid'));
  await blue.leave();
  await expect(club.askToPair()).rejects.toThrow('socket hang up');
  inDatabase(club.folder, (db) => db.exec('ALTER TABLE mislaid RENAME TO tokens'));
  accepted(await red.answer({ move: 'stay' }));
});

test('a TV is a Table only once the umpire has let its code in, and can be revoked alone', async () => {
  const { club } = await twoPhones();
  const { umpire } = club;
  const [one, two] = [await club.tv(), await club.tv()];
  const { code, ticket } = await club.askToPair('', { headers: { 'User-Agent': 'SMART-TV; Tizen' } });
  expect([await club.askToPair(ticket), (await umpire.caughtUp()).network.pairings]).toEqual([
    { code, ticket },
    [{ code, device: 'TV' }],
  ]);
  expect(await club.askToPair(code)).toHaveProperty('refused');
  accepted(await umpire.request('answer-pairing', { code, welcome: false }));
  expect((await club.askToPair(ticket)).refused).toContain('turned this screen away');
  expect((await club.askToPair()).refused).toContain('once more, in a minute');

  expect([one.snapshot.sees, (await one.answer({ move: 'stay' })).refused]).toEqual([
    [],
    'The Table only shows the game.',
  ]);
  await umpire.request('revoke', { token: one.token });
  await one.closed;
  await umpire.stay();
  expect((await two.caughtUp()).asking.question.for).toBe('encounter');

  for (const open of [false, true]) await umpire.request('open-network', { open });
  const more = [await club.askToPair(), await club.askToPair(), await club.askToPair()];
  expect(more.map(({ refused }) => refused)).toEqual([
    undefined,
    undefined,
    expect.stringContaining('5 times a minute'),
  ]);
});

test('codes run out, a token is handed over once, and a crowd cannot bury the umpire', () => {
  let now = 0;
  const pairings = new PairingRequests(() => now);
  const all = ['a', 'b', 'c', 'd', 'e'].map((from) => pairings.ask(from, 'TV'));
  expect([pairings.waiting.length, all[4].refused]).toEqual([4, expect.stringContaining('Other screens')]);
  pairings.answer(all[0].code, () => 'token');
  expect([1, 2].map(() => pairings.replyTo(all[0].ticket).token)).toEqual(['token', undefined]);
  now = 180_000;
  expect([pairings.waiting, pairings.answer(all[1].code, () => 'token').refused]).toEqual([
    [],
    'That screen is no longer waiting.',
  ]);
});

test('a screen that has been turned away twice cannot ask again', () => {
  let now = 0;
  const pairings = new PairingRequests(() => now);
  for (; now <= 60_000; now += 60_000) accepted(pairings.answer(pairings.ask('a', 'TV').code, null));
  now += 3_600_000;
  expect([pairings.ask('a', 'TV').refused, pairings.waiting]).toEqual([expect.stringContaining('twice'), []]);
  expect(pairings.ask('b', 'TV')).toHaveProperty('ticket');
});

/** Each is tried from the network while two phones are playing. */
const intrusions = {
  async "a missing, wrong or revoked token, or the Console's"({ club }) {
    const revoked = (await club.tv()).token;
    await club.umpire.request('revoke', { token: revoked });
    for (const token of [null, 'wrong', revoked, club.token('console')]) {
      const screen = new Client(club.port, token, {}, pretendNetwork);
      expect([(await screen.closed).code, screen.frames]).toEqual([closeCodes.refused, []]);
    }
    const headers = { Authorization: `Bearer ${club.token('console')}` };
    expect((await club.overNetwork(`/files/campaign/${club.umpire.game.id}`, { headers })).status).toBe(403);
    expect((await club.overNetwork('/console')).status).toBe(404);
  },

  async "another seat's question, and the umpire's own doings"({ blue }) {
    expect(await blue.answer({ move: 'stay' })).toEqual({ refused: 'That question is for another seat.' });
    expect(await blue.command({ do: 'override', seat: 1, set: { idol: true } })).toHaveProperty('refused');
    for (const [type, fields] of [
      ['undo'],
      ['redo'],
      ['grant-seat', { seat: 0 }],
      ['stand-in', { asking: 1 }],
      ['correct', { line: 1, answer: card('2'), revision: 1 }],
    ])
      expect(await blue.inGame(type, fields)).toEqual({ refused: 'Only the umpire can do that.' });
  },

  async 'a foreign Origin or Host'({ club, red }) {
    const { port } = club;
    for (const headers of [
      { Origin: 'http://elsewhere.example' },
      { Host: `elsewhere.example:${port}` },
      { Host: `localhost:${port}` },
    ]) {
      const screen = new Client(port, red.token, headers, pretendNetwork);
      await screen.closed;
      expect([screen.error, await club.askToPair('', { headers })]).toEqual([
        'Unexpected server response: 403',
        { refused: expect.any(String) },
      ]);
    }
    expect((await club.overNetwork('/hand', { headers: { Host: `elsewhere.example:${port}` } })).status).toBe(
      403,
    );
  },

  async "a path outside the app's files"({ club }) {
    expect((await club.overNetwork('/hand')).status).toBe(200);
    for (const path of ['/assets/../../main/cli.js', '/assets/%2e%2e/%2e%2e/main/cli.js', '/../main/cli.js'])
      expect((await club.overNetwork(path)).status).toBe(404);
  },

  async 'an oversized message'({ club }) {
    const tv = await club.tv();
    expect(await tv.refusalOf('[]'.padEnd(256 * 1024 + 1))).toBe('A message is 256 KB at most.');
    tv.socket.send('[]'.padEnd(2 ** 20 + 1));
    expect((await tv.closed).code).toBe(1009);
  },

  async 'a flood'({ club }) {
    const tv = await club.tv();
    for (let i = 0; i < 500; i++) tv.socket.send('{}');
    expect((await tv.closed).code).toBe(closeCodes.flooded);
  },

  async 'one device that holds sockets open and says nothing'({ club, red }) {
    const hoard = Array.from({ length: limits.socketsOfAddress + 1 }, () =>
      connect({ host: pretendNetwork, port: club.port, localAddress: pretendNetwork }).resume(),
    );
    await Promise.any(hoard.map((socket) => once(socket, 'close')));
    expect((await club.guest(red.token)).snapshot.sees).toEqual([0]);
    for (const socket of hoard) socket.destroy();
  },

  async 'a download that is broken off'({ club }) {
    const script = readdirSync(join(pagesFolder, 'assets')).find((name) => name.startsWith('registry'));
    const openFiles = () => readdirSync('/dev/fd').length;
    const before = openFiles();
    const socket = connect(club.port, pretendNetwork);
    socket.write(`GET /assets/${script} HTTP/1.1\r\nHost: ${pretendNetwork}:${club.port}\r\n\r\n`.repeat(20));
    await once(socket, 'data');
    socket.destroy();
    await expect.poll(openFiles).toBeLessThan(before + 5);
  },

  async 'too many connections'({ club, red }) {
    const refusalOf = async (token) => (await new Client(club.port, token, {}, pretendNetwork).closed).reason;
    await Promise.all([1, 2, 3].map(() => club.guest(red.token)));
    expect(await refusalOf(red.token)).toBe('One link can be open 4 times at most.');
    await club.umpire.leave();
    await Promise.all(Array.from({ length: 27 }, () => club.guest(club.token('table'))));
    expect(await refusalOf(club.token('table'))).toBe('32 screens can be connected at most.');
    club.umpire = await club.screen(club.token('console'));
  },
};

test.each(Object.keys(intrusions))(
  '%s is refused, and the game goes on for everyone else',
  async (intrusion) => {
    const { club, red, blue } = await twoPhones();
    await intrusions[intrusion]({ club, red, blue });
    for (const phone of [red, blue]) accepted(await (await phone.caughtUp()).answer({ move: 'stay' }));
    await club.umpire.caughtUp();
    await club.umpire.turns('5 5');
    expect((await red.caughtUp()).view.turn).toBe(2);
  },
);
