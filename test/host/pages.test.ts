import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Club, tempFolder } from './club';

const page = '<script type="module" src="./assets/index-abc.js"></script>';

/** The pages lie inside the data folder, so that a path which got out of them would find something. */
async function serving() {
  const dataFolder = tempFolder();
  const pagesFolder = join(dataFolder, 'pages');
  mkdirSync(join(pagesFolder, 'assets'), { recursive: true });
  writeFileSync(join(pagesFolder, 'index.html'), page);
  writeFileSync(join(pagesFolder, 'assets', 'index-abc.js'), 'the script');
  return Club.open({ dataFolder, pagesFolder });
}

/** Unlike fetch, it sends the path and the headers as they are given. */
async function get({ port }, path, options = {}) {
  const [response] = await once(request({ host: '127.0.0.1', port, path, ...options }).end(), 'response');
  const body = Buffer.concat(await response.toArray()).toString();
  return { status: response.statusCode, headers: response.headers, body };
}

test('both addresses give the page, under a strict policy, and the socket names its build', async () => {
  const club = await serving();
  for (const { pathname, search } of Object.values(club.host.urls).map((url) => new URL(url))) {
    const { headers, ...rest } = await get(club, pathname + search);
    expect(rest).toEqual({ status: 200, body: page });
    expect(headers).toMatchObject({ 'referrer-policy': 'no-referrer', 'cache-control': 'no-store' });
    expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
  }
  expect(await get(club, '/assets/index-abc.js')).toMatchObject({ status: 200, body: 'the script' });
  expect(club.umpire.messages[0]).toMatchObject({ type: 'hello', build: 'index-abc.js' });
});

test('nothing outside the app’s files is served', async () => {
  const club = await serving();
  for (const path of [
    '/',
    '/assets/',
    '/../turncard.db',
    '/assets/../../turncard.db',
    '/assets/%2e%2e/%2e%2e/turncard.db',
    '/assets/..%2f..%2fturncard.db',
    '/assets/..\\..\\turncard.db',
    '/assets/%00%',
  ]) {
    expect([path, (await get(club, path)).status]).toEqual([path, 404]);
  }
});

test('a foreign Host gets no page, and pages cannot be written to', async () => {
  const club = await serving();
  const headers = { Host: `elsewhere.example:${club.port}` };
  expect((await get(club, '/console', { headers })).status).toBe(403);
  expect((await get(club, '/console', { method: 'POST' })).status).toBe(405);
});

test('a backward range, or a file that an upgrade has removed, does not take the host down', async () => {
  const club = await serving();
  const script = '/assets/index-abc.js';
  expect((await get(club, script, { headers: { Range: 'bytes=5-2' } })).body).toBe('the script');
  rmSync(join(club.options.pagesFolder, script));
  expect((await get(club, script)).status).toBe(404);
});

test('pages that have not been built are said to be so', async () => {
  const club = await Club.open({ pagesFolder: tempFolder() });
  expect(await get(club, '/console')).toMatchObject({
    status: 503,
    body: expect.stringContaining('npm start'),
  });
});
