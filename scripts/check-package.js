// Packages the Linux app round a stand-in for Electron, and checks all of it that does not need Electron.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { readyCheckout, runTool } from './checkout.js';
import { onStderr, start } from './child.js';
import { modernNode, readJson, root } from './runtime.js';

await readyCheckout();
const { extractAll } = await import('@electron/asar');
const { FuseV1Options, getCurrentFuseWire } = await import('@electron/fuses');

/** Electron's sentinel, the version and length of its fuse wire, and eight fuses as Electron 45 sets them. */
const standIn = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x0810110001';

async function pack(folder) {
  const electron = join(folder, 'electron');
  mkdirSync(electron);
  writeFileSync(join(electron, 'electron'), standIn);
  const settings = [`-c.electronDist=${electron}`, `-c.directories.output=${folder}`];
  const args = ['--linux', '--dir', '--publish', 'never', ...settings];
  assert.equal(await runTool('electron-builder', 'electron-builder', args, { stdio: onStderr }), 0);
  const unpacked = readdirSync(folder).find((name) => name.endsWith('-unpacked'));
  return join(folder, unpacked);
}

async function checkFuses(executable) {
  const wire = Object.entries(await getCurrentFuseWire(executable));
  const on = wire.filter(([, state]) => state === '1'.charCodeAt(0)).map(([fuse]) => FuseV1Options[fuse]);
  assert.deepEqual(on, ['EnableEmbeddedAsarIntegrityValidation', 'OnlyLoadAppFromAsar']);
}

function checkContents(app, asar) {
  assert.deepEqual(readdirSync(app).sort(), ['LICENSE', 'NOTICE.md', 'node_modules', 'out', 'package.json']);
  for (const file of [
    readJson(join(app, 'package.json')).main,
    'out/preload/index.cjs',
    'out/renderer/licences.md',
  ])
    assert(existsSync(join(app, file)), `${file} is missing`);
  assert(!existsSync(join(app, 'node_modules/node')), 'A second Node is packed');
  const native = readdirSync(join(`${asar}.unpacked`, 'node_modules/better-sqlite3/prebuilds'));
  assert.deepEqual(native.sort(), ['linux-arm64.node', 'linux-x64.node']);
}

async function checkServing(consoleUrl, app) {
  const { origin, searchParams } = new URL(consoleUrl);
  const assets = readdirSync(join(root, 'out/renderer/assets')).filter((name) => !name.endsWith('.gz'));
  for (const path of ['console', 'table', 'hand', ...assets.map((name) => `assets/${name}`)]) {
    const served = Buffer.from(await (await fetch(`${origin}/${path}`)).arrayBuffer());
    const file = join(app, 'out/renderer', path.startsWith('assets/') ? path : 'index.html');
    assert(served.equals(readFileSync(file)), `/${path} is not served`);
  }
  // An import needs both a worker thread and SQLite.
  const response = await fetch(`${origin}/files/campaign`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${searchParams.get('token')}` },
    body: readFileSync(join(root, 'test/fixtures/campaign-1.turncard')),
  });
  assert.equal((await response.json()).result, 'imported');
}

async function checkHost(app, data) {
  const args = [join(app, 'out/main/cli.js'), 'serve', '--json', '--data', data];
  const { child, ended } = start(modernNode(), args, { cwd: app });
  const complaints = child.stderr.toArray();
  try {
    const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), ended.then(() => [])]);
    assert(line, 'The host did not start');
    await checkServing(JSON.parse(line).console, app);
  } finally {
    child.kill();
    assert.equal((await complaints).join(''), '');
  }
}

/** The libraries that read sheets are loaded only when one is read. */
function checkSheets(app) {
  const workbook = join(root, 'test/fixtures/sheets/workbook.xlsx');
  const args = [join(app, 'out/main/cli.js'), 'team', 'check', '--json', workbook];
  assert.equal(JSON.parse(execFileSync(modernNode(), args, { cwd: app })).cost, 57);
}

// It is outside the checkout, so that a package that was left out cannot be found in there.
const folder = mkdtempSync(join(tmpdir(), 'turncard-'));
try {
  const packaged = await pack(folder);
  const [asar, app] = [join(packaged, 'resources/app.asar'), join(folder, 'app')];
  await checkFuses(join(packaged, 'turncard'));
  extractAll(asar, app);
  checkContents(app, asar);
  await checkHost(app, join(folder, 'data'));
  checkSheets(app);
  const size = (statSync(asar).size / 1e6).toFixed(1);
  console.log(
    `app.asar is ${size} MB. The fuses are set, and its host serves the pages and imports a campaign.`,
  );
} finally {
  rmSync(folder, { recursive: true, force: true });
}
