import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { crewsWith } from '../engine/sitting';
import { tempFolder } from './club';
import { json, serve, start, turncard } from './command-line';
import { Client } from './client';

test('serve prints its two addresses on one line, refuses a second start, and stops when told', async () => {
  const folder = tempFolder();
  const host = await serve(folder, '--port', '0');
  const address = (page) =>
    expect.stringMatching(`^http://127\\.0\\.0\\.1:[1-9]\\d*/${page}\\?token=[\\w-]+$`);
  expect(host.urls).toEqual({ console: address('console'), table: address('table') });
  expect((await fetch(host.urls.table)).headers.get('content-type')).toMatch('text/html');

  expect(await turncard('serve --json --data', folder)).toEqual({
    code: 1,
    out: '',
    err: `turncard: Turncard is already running on ${folder}. Use that one, or close it first.\n`,
  });
  expect(await turncard('serve --port', host.port)).toMatchObject({
    code: 1,
    err: expect.stringMatching(/in use/),
  });

  await Client.open(host.port, host.token);
  expect(await host.stop('SIGTERM')).toEqual({ code: 0, lines: [JSON.stringify(host.urls)] });
});

test('a host that is killed in mid-fight leaves no lock, and loses no answer', async () => {
  const folder = tempFolder();
  const killed = await serve(folder, '--port', '0');
  const before = await Client.open(killed.port, killed.token);
  await before.create({ crews: crewsWith('real') });
  await before.stay();
  await before.turns('J 2 9 9');
  expect(await json('list --data', folder)).toMatchObject([{ name: 'Club night' }]);
  await killed.stop('SIGKILL');
  expect(await json('check --data', folder)).toMatchObject({ ok: true, answers: 5 });

  const host = await serve(folder);
  expect(host.urls).toEqual(killed.urls);
  const after = await Client.open(host.port, host.token);
  expect([after.snapshot, after.lines]).toEqual([before.snapshot, before.lines]);
  expect(after.asking.question.key).toBe('1/0/fire/2');
});

const databaseFilesIn = (folder) => readdirSync(folder).filter((name) => name.startsWith('turncard.db'));

test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  '%s is a clean stop, which leaves all the play in the one file',
  async (signal) => {
    const folder = tempFolder();
    const host = await serve(folder, '--port', '0');
    const umpire = await Client.open(host.port, host.token);
    await umpire.create({ crews: crewsWith('real') });
    await umpire.stay();
    expect([(await host.stop(signal)).code, databaseFilesIn(folder)]).toEqual([0, ['turncard.db']]);
    expect(await json('check --data', folder)).toMatchObject({ ok: true, answers: 1 });
  },
);

test('so is the loss of the terminal', async () => {
  const folder = tempFolder();
  const { child, ended } = start(['serve', '--data', folder]);
  child.stdout.destroy();
  child.stderr.destroy();
  expect([(await ended)[0], databaseFilesIn(folder)]).toEqual([0, ['turncard.db']]);
});
