import { once } from 'node:events';
import { createServer } from 'node:net';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { dataFolder } from '../../host/data-folder';
import { pretendShell } from '../desktop/monitors';
import { crewsWith } from '../engine/sitting';
import { Club } from './club';

test('the port, the tokens and the open question are kept across a restart', async () => {
  const club = await Club.playing('real');
  await club.umpire.stay();
  await club.umpire.turns('J 2 9');
  const { urls } = club.host;
  const { snapshot, lines } = club.umpire;
  const { token } = await club.umpire.inGame('grant-seat', { seat: 0 });
  await club.restart();
  expect(club.host.urls).toEqual(urls);
  for (const screen of [club.umpire, await club.table(), await club.screen(token)]) {
    expect([screen.snapshot, screen.lines]).toEqual([{ ...snapshot, sees: expect.any(Array) }, lines]);
  }
});

test('a game that was closed stays closed', async () => {
  const club = await Club.playing('real');
  await club.umpire.request('close');
  expect((await club.restart()).umpire.game).toBeNull();
});

test('a kept port that is taken gives way to another, but one that was asked for does not', async () => {
  const club = await Club.open();
  const { port } = club;
  await club.stop();
  const squatter = createServer().listen(port, '127.0.0.1');
  onTestFinished(() => void squatter.close());
  await once(squatter, 'listening');
  await expect(club.start({ port })).rejects.toThrow(`Port ${port} is in use.`);
  expect((await club.start()).port).not.toBe(port);
});

test('tokens are long, and differ by role and by folder', async () => {
  const clubs = [await Club.open(), await Club.open()];
  const tokens = clubs.flatMap((club) => [club.token('console'), club.token('table')]);
  expect(new Set(tokens).size).toBe(4);
  for (const token of tokens) expect(token).toMatch(/^[\w-]{32}$/);
});

test('the Shell shows the Table, and keeps the screens awake only while a game is in play', async () => {
  const shell = pretendShell();
  const club = await Club.open({ shell });
  const { umpire } = club;
  const awake = () => shell.keepAwake.mock.lastCall[0];
  expect(await umpire.request('show-table')).toEqual({ url: null });
  expect(shell.showTable).toHaveBeenCalledOnce();
  expect(awake()).toBe(false);
  await umpire.create({ crews: crewsWith('real') });
  expect(awake()).toBe(true);
  await umpire.command({ do: 'call-time' });
  expect(awake()).toBe(false);
  await umpire.inGame('undo');
  expect(awake()).toBe(true);
  await club.stop();
  expect(awake()).toBe(false);
});

test('with no Shell, the Console is given the Table’s address', async () => {
  const { umpire, host } = await Club.open();
  expect(await umpire.request('show-table')).toEqual({ url: host.urls.table });
});

test('the data folder is the flag’s, or the setting’s, or the platform’s', () => {
  const under = (...parts) => join(...parts, 'Turncard', 'data');
  expect(dataFolder('flag', { TURNCARD_DATA: 'setting' })).toBe(resolve('flag'));
  expect(dataFolder(undefined, { TURNCARD_DATA: 'setting' })).toBe(resolve('setting'));
  expect(dataFolder(undefined, {}, 'linux')).toBe(under(homedir(), '.config'));
  expect(dataFolder(undefined, { XDG_CONFIG_HOME: '/config' }, 'linux')).toBe(under('/config'));
  expect(dataFolder(undefined, {}, 'darwin')).toBe(under(homedir(), 'Library', 'Application Support'));
  expect(dataFolder(undefined, { APPDATA: 'Roaming' }, 'win32')).toBe(under('Roaming'));
});
