import { expect, test } from 'vitest';
import { floodDetector } from '../../host/server/guards';
import { closeCodes } from '../../protocol/limits';
import { crewsWith } from '../engine/sitting';
import { Club } from './club';
import { Client } from './client';

async function expectPlayGoesOn({ umpire }) {
  expect(await umpire.answer({ move: 'stay' })).toBeNull();
}

test('without a valid token a connection is told nothing', async () => {
  const club = await Club.playing('real');
  for (const token of [null, '', 'wrong', club.token('console').slice(0, -1)]) {
    const screen = new Client(club.port, token);
    expect(await screen.closed).toEqual({ code: closeCodes.refused, reason: 'This link is not valid.' });
    expect(screen.messages).toEqual([]);
  }
  await expectPlayGoesOn(club);
});

test('revoking a token cuts its screen off, for good', async () => {
  const club = await Club.playing('real');
  const grant = async () => (await club.umpire.inGame('grant-seat', { seat: 0 })).token;
  const token = await grant();
  const screen = await club.screen(token);
  expect(await club.umpire.request('revoke', { token })).toBeNull();
  expect(await screen.closed).toEqual({ code: closeCodes.refused, reason: 'This link has been revoked.' });
  await club.restart();
  expect((await new Client(club.port, token).closed).code).toBe(closeCodes.refused);
  expect(await grant()).not.toBe(token);
  await expectPlayGoesOn(club);
});

test('a foreign Origin or Host is refused, even with a valid token', async () => {
  const club = await Club.playing('real');
  const { port } = club;
  const foreign = `elsewhere.example:${port}`;
  for (const headers of [
    { Origin: 'http://elsewhere.example' },
    { Origin: 'null' },
    { Origin: `http://127.0.0.1:${port + 1}` },
    { Host: foreign },
    { Host: foreign, Origin: `http://${foreign}` },
  ]) {
    const screen = new Client(port, club.token('console'), headers);
    await screen.closed;
    expect([screen.error, screen.messages]).toEqual(['Unexpected server response: 403', []]);
  }
  for (const Host of [`127.0.0.1:${port}`, `localhost:${port}`]) {
    const screen = await Client.open(port, club.token('table'), { Host, Origin: `http://${Host}` });
    expect(screen.game.name).toBe('Club night');
  }
  await expectPlayGoesOn(club);
});

test('a message over 256 KB is refused by name, and a huge one ends its connection', async () => {
  const club = await Club.playing('real');
  const seat = await club.seat(0);
  const ofSize = (bytes) => '[]'.padEnd(bytes);
  expect(await seat.refusalOf(ofSize(256 * 1024))).toMatch(/not a message/);
  expect(await seat.refusalOf(ofSize(256 * 1024 + 1))).toBe('A message is 256 KB at most.');
  seat.socket.send(ofSize(1024 * 1024 + 1));
  expect((await seat.closed).code).toBe(1009);
  await expectPlayGoesOn(club);
});

test('JSON more than 64 levels deep is refused by name', async () => {
  const club = await Club.playing('real');
  const ofDepth = (levels) => club.umpire.refusalOf('['.repeat(levels) + ']'.repeat(levels));
  expect(await ofDepth(64)).toMatch(/not a message/);
  for (const levels of [65, 100_000]) expect(await ofDepth(levels)).toBe('JSON is 64 levels deep at most.');
  await expectPlayGoesOn(club);
});

test('a seat that floods is cut off and can come back, and the Console is not held back', async () => {
  const club = await Club.playing('real');
  const seat = await club.seat(0);
  for (let i = 0; i < 500; i++) for (const { socket } of [seat, club.umpire]) socket.send('{}');
  expect(await seat.closed).toEqual({
    code: closeCodes.flooded,
    reason: '50 messages a second is the most.',
  });
  await expectPlayGoesOn(club);
  expect((await club.seat(0)).asking.question.for).toBe('encounter');
});

test('the 51st message within a second is one too many, and a steady 50 a second is not', () => {
  const firstTooMany = (gap) => {
    let time = 0;
    const tooMany = floodDetector(() => (time += gap));
    return Array.from({ length: 200 }, tooMany).indexOf(true);
  };
  expect([firstTooMany(19), firstTooMany(20)]).toEqual([50, -1]);
});

test('the 33rd connection is refused by name, until another leaves', async () => {
  const club = await Club.playing('real');
  const tables = await Promise.all(Array.from({ length: 31 }, () => club.table()));
  const oneMore = () => new Client(club.port, club.token('table'));
  expect(await oneMore().closed).toEqual({
    code: closeCodes.full,
    reason: '32 screens can be connected at most.',
  });
  await expectPlayGoesOn(club);
  await tables[0].leave();
  await club.umpire.caughtUp();
  expect((await club.table()).asking.question.for).toBe('encounter');
});

test('a name is 1 to 60 characters, wherever it is given', async () => {
  const club = await Club.playing('real');
  const { umpire } = club;
  const name = 'n'.repeat(61);
  const [crew] = crewsWith('real');
  const create = (fields) =>
    umpire.request('create', { kind: 'bog-a-ten', name: 'New', choices: { crews: [crew] }, ...fields });
  for (const reply of [
    await umpire.inGame('rename', { name }),
    await create({ name }),
    await create({ choices: { crews: [{ ...crew, name }] } }),
    await umpire.command({ do: 'join', crew: { name, colour: 'pink' } }),
  ]) {
    expect(reply).toEqual({ refused: expect.stringContaining('60 characters at most') });
  }
  expect(await umpire.inGame('rename', { name: '  ' })).toEqual({
    refused: expect.stringContaining('empty'),
  });
  expect(await umpire.inGame('rename', { name: name.slice(1) })).toBeNull();
  await expectPlayGoesOn(club);
});
