import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { readJson, root } from '../../scripts/runtime.js';
import { Umpire } from '../browser/umpire';
import { asImage, photoOf } from '../camera/deck';
import { isLong } from '../length';
import { consoleUrlOf, run, shell } from './users-shell';

const manifest = readJson(join(root, 'package.json'));

/** npm installs every development package to build from git. These are no part of the build, and double the time. */
const notForBuilding =
  /eslint|prettier|playwright|^@(types|electron)\/|^(electron-builder|boardgame\.io|pdfjs-dist|vitest|vue-tsc|fast-check|globals)$/;

async function tarballIn(folder) {
  const pack = ['npm', 'pack', '--json', '--pack-destination', folder];
  // Other tests are using out/, so it must not be built again.
  const [{ filename }] = JSON.parse(await run(root, pack, { TURNCARD_LAUNCHER_BUILDS: '1' }));
  return join(folder, filename);
}

/** A new repository of the files as they are now, so the checkout needs no history and is only read. */
async function repositoryIn(folder) {
  const repository = join(folder, 'turncard.git');
  const git = (tree, ...args) => run(tree, ['git', '--git-dir', repository, '--work-tree', tree, ...args]);
  await run(folder, ['git', 'init', '--bare', repository]);
  await git(root, 'add', '--all');
  if (!isLong) {
    const needed = Object.entries(manifest.devDependencies).filter(([name]) => !notForBuilding.test(name));
    const lean = { ...manifest, devDependencies: Object.fromEntries(needed) };
    writeFileSync(join(folder, 'package.json'), JSON.stringify(lean));
    await git(folder, 'add', 'package.json');
    rmSync(join(folder, 'package.json'));
  }
  const settings = ['user.name=Test', 'user.email=test@turncard.example', 'commit.gpgsign=false'];
  await git(folder, ...settings.flatMap((each) => ['-c', each]), 'commit', '--no-verify', '-qm', 'Turncard');
  return `git+${pathToFileURL(repository)}`;
}

function expectContents(installed) {
  const files = readdirSync(installed, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(installed, join(parentPath, name)));
  const built =
    /^out\/(main|preload|renderer\/assets)\/.*\.(c?js|css|(js|css)\.gz|woff2?|svg|png|onnx|wasm)$/;
  expect(files.filter((file) => !built.test(file)).sort()).toEqual([
    ...['CHANGELOG.md', 'LICENSE', 'NOTICE.md', 'README.md'],
    ...['out/renderer/index.html', 'out/renderer/licences.md', 'package.json'],
    ...['app', 'child', 'electron', 'runtime', 'turncard'].map((name) => `scripts/${name}.js`),
  ]);
  expect(readFileSync(join(installed, 'out/renderer/licences.md'), 'utf8')).toMatch(/Open Font License/i);
}

async function expectToPlay(page, project, dataFolder) {
  const turncard = join(project, 'node_modules/.bin/turncard');
  const data = { TURNCARD_DATA: dataFolder };
  // Only Linux can be without a display, and with one the bare command would open the user's own browser.
  const args = process.platform === 'linux' ? [] : ['serve'];
  const app = spawn(turncard, args, { cwd: project, env: { ...shell, ...data } });
  const [ended, complaints] = [once(app, 'close'), app.stderr.toArray()];
  try {
    await page.goto(await consoleUrlOf(app));
    const umpire = new Umpire(page);
    await umpire.startGame(['Ada']);
    await umpire.choose('0', 'Enter');
    await umpire.turns('K 5 8 8 7 7');
    await expect(page.getByRole('log')).toContainText('18 + 30 = 48 does not beat 48');
    await page.goto('about:blank');
  } finally {
    app.kill('SIGINT');
    await ended;
    expect.soft((await complaints).join('')).toMatch(/^(.*served to your browser instead\.\n)?$/);
  }
  const stored = JSON.parse(await run(project, [turncard, 'check', '--json'], data));
  expect(stored).toMatchObject({ ok: true, games: 1, answers: 7, notReplayed: 0 });
}

async function expectToReadCard(project, photo) {
  await asImage(await photoOf([{ name: 'QH', x: 320, y: 240, length: 260 }], [640, 480]))
    .png()
    .toFile(photo);
  expect(await run(project, [join(project, 'node_modules/.bin/turncard'), 'read-cards', photo])).toContain(
    'Q♥',
  );
}

function expectOnlyTheRegistry() {
  const { packages } = readJson(join(root, 'package-lock.json'));
  expect(Object.values(packages).flatMap(({ resolved }) => resolved ?? [])).toEqual([]);
  // This one's script fetches another package of the registry.
  expect(Object.keys(manifest.allowScripts).filter((name) => manifest.allowScripts[name])).toEqual(['node']);
}

test.skip(process.platform === 'win32', 'It runs npm and turncard as a POSIX shell does.');
test.use({ reducedMotion: 'reduce' });

test('turncard installs from a tarball and from a git URL, plays a game in the browser, and reads a card', async ({
  page,
}) => {
  test.setTimeout(400_000);
  page.setDefaultTimeout(30_000);
  expectOnlyTheRegistry();
  const folder = mkdtempSync(join(tmpdir(), 'turncard-'));
  // One project takes both in turn, so that their dependencies, Node among them, are unpacked once.
  const project = join(folder, 'project');
  const installed = join(project, 'node_modules/turncard');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  try {
    for (const [name, makeIn] of Object.entries({ tarball: tarballIn, git: repositoryIn })) {
      await test.step(name, async () => {
        await run(project, ['npm', 'install', `turncard@${await makeIn(folder)}`]);
        expectContents(installed);
        await expectToPlay(page, project, join(folder, `${name}-data`));
        await expectToReadCard(project, join(folder, 'card.png'));
        rmSync(installed, { recursive: true });
      });
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
});
