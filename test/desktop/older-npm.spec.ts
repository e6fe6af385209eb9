import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { root } from '../../scripts/runtime.js';
import { isLong } from '../length';
import { consoleUrlOf, run, shell } from './users-shell';

test.skip(process.platform !== 'linux', 'Only Linux can be without a display, and so start no Electron.');
test.skip(!isLong, 'It installs every package afresh, so it needs TURNCARD_LONG.');

/** An environment with npm 10, the machine's own Node and a shell, and with no Python, make or compiler. */
async function bareMachine(folder: string) {
  const bin = join(folder, 'bin');
  mkdirSync(bin);
  writeFileSync(join(folder, 'package.json'), '{}');
  await run(folder, ['npm', 'install', 'npm@10.9.11']);
  symlinkSync(join(folder, 'node_modules/npm/bin/npm-cli.js'), join(bin, 'npm'));
  for (const name of ['node', 'sh'])
    symlinkSync((await run(folder, ['sh', '-c', `command -v ${name}`])).trim(), join(bin, name));
  const python = { PYTHON: undefined, NODE_GYP_FORCE_PYTHON: undefined, npm_config_python: undefined };
  return { PATH: bin, ...python, TURNCARD_DATA: join(folder, 'data') };
}

async function copyOfCheckout(folder: string): Promise<string> {
  const files = await run(root, ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of files.split('\0'))
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(folder, file));
  return folder;
}

test('with npm 10 and no build tools, `npm start` serves the app, and its tarball installs', async ({
  page,
}) => {
  test.setTimeout(600_000);
  const [tools, clone, project] = [1, 2, 3].map(() => mkdtempSync(join(tmpdir(), 'turncard-')));
  try {
    const machine = await bareMachine(tools);
    expect(await run(tools, ['npm', '--version'], machine)).toMatch(/^10\./);

    const cwd = await copyOfCheckout(clone);
    const app = spawn('npm', ['start'], { cwd, env: { ...shell, ...machine }, detached: true });
    const [ended, complaints] = [once(app, 'close'), app.stderr.toArray()];
    const url = await consoleUrlOf(app).catch(async () => {
      throw new Error((await complaints).join(''));
    });
    try {
      await page.goto(url);
      await expect(page.getByRole('heading', { name: 'Bog-A-Ten' }).first()).toBeVisible();
      await page.goto('about:blank');
    } finally {
      // As Ctrl+C does, this reaches npm and all that it started.
      process.kill(-app.pid, 'SIGINT');
      await ended;
    }

    const [{ filename }] = JSON.parse(await run(clone, ['npm', 'pack', '--json'], machine));
    writeFileSync(join(project, 'package.json'), '{}');
    await run(project, ['npm', 'install', join(clone, filename)], machine);
    const checked = await run(
      project,
      [join(project, 'node_modules/.bin/turncard'), 'check', '--json'],
      machine,
    );
    expect(JSON.parse(checked)).toMatchObject({ ok: true });
  } finally {
    for (const folder of [tools, clone, project]) rmSync(folder, { recursive: true, force: true });
  }
});
