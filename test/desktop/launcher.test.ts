import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { downloadElectron } from '../../scripts/electron.js';
import { scratchFolder } from './scratch';

const desktop = { PATH: process.env.PATH, DISPLAY: 'never-opened' };
const servedInstead = ', so Turncard is served to your browser instead.\n';

/** The real launcher in an installed package whose command line only prints its arguments. */
function installed(files: Record<string, string> = {}): string {
  const folder = scratchFolder({
    'package.json': '{"type": "module"}',
    'out/main/cli.js': 'console.log(process.argv.slice(2).join(" "));',
    ...files,
  });
  cpSync(join(import.meta.dirname, '../../scripts'), join(folder, 'scripts'), { recursive: true });
  return join(folder, 'scripts/turncard.js');
}

const electronThatRuns = (script: string) => ({
  'node_modules/electron/package.json': '{}',
  'node_modules/electron/path.txt': 'electron',
  'node_modules/electron/dist/electron': `#!/bin/sh\n${script}`,
});

const launch = (bin: string, env: NodeJS.ProcessEnv = desktop, args: string[] = []) =>
  spawnSync(process.execPath, [bin, ...args], { env, encoding: 'utf8' });

test('arguments go to the command line, and nothing else is printed', () => {
  expect(launch(installed(), desktop, ['list', '--json'])).toMatchObject({
    status: 0,
    stdout: 'list --json\n',
    stderr: '',
  });
});

test('without Electron one line says so, and the browser opens', () => {
  expect(launch(installed())).toMatchObject({
    stdout: 'serve --open\n',
    stderr: `Electron is not installed${servedInstead}`,
  });
});

test('a failed download takes one line', () => {
  const bin = installed({
    'node_modules/electron/package.json': '{}',
    'node_modules/electron/install.js': 'throw new Error("fetch failed");',
  });
  expect(launch(bin)).toMatchObject({
    stdout: 'serve --open\n',
    stderr: `Electron's binary could not be downloaded${servedInstead}`,
  });
});

test.runIf(process.platform === 'linux')('with no display the addresses are only printed', () => {
  expect(launch(installed(electronThatRuns('echo window')), {})).toMatchObject({
    stdout: 'serve\n',
    stderr: `There is no display for a desktop window${servedInstead}`,
  });
});

describe.skipIf(process.platform === 'win32')('with a shell script in place of Electron', () => {
  test('it is started as Electron, even from an editor that would make it Node', () => {
    const bin = installed(electronThatRuns('echo "window$ELECTRON_RUN_AS_NODE"'));
    expect(launch(bin, { ...desktop, ELECTRON_RUN_AS_NODE: '1' })).toMatchObject({
      status: 0,
      stdout: 'window\n',
      stderr: '',
    });
  });

  test('an early exit falls back to the browser, with its reason in the one line', () => {
    const abort = 'printf "noise\\n[1:FATAL:sandbox.cc] No usable sandbox\\n" >&2; exit 133';
    expect(launch(installed(electronThatRuns(abort)))).toMatchObject({
      stdout: 'serve --open\n',
      stderr: `Electron could not start (No usable sandbox)${servedInstead}`,
    });
  });

  test('a refusal that the app has shown in a dialog is final', () => {
    expect(launch(installed(electronThatRuns('exit 3')))).toMatchObject({ status: 3, stdout: '' });
  });

  test.each(['SIGINT', 'SIGTERM'] as const)('%s stops it, and no browser follows', async (signal) => {
    const bin = installed(electronThatRuns('echo $$; exec sleep 30'));
    const launcher = spawn(process.execPath, [bin], { env: desktop });
    let printed = '';
    launcher.stdout.on('data', (text) => (printed += text));
    await once(launcher.stdout, 'data');
    launcher.kill(signal);
    await once(launcher, 'close');
    expect(printed).toMatch(/^\d+\n$/);
    expect(() => process.kill(Number(printed), 0)).toThrow('ESRCH');
  });
});

describe("Electron's download", () => {
  test('is given up when nothing arrives', async () => {
    const folder = scratchFolder({ 'install.js': 'setInterval(() => {}, 1000);' });
    expect(await downloadElectron(folder, { firstByteMs: 100 })).toBeUndefined();
  });

  test('may outlast that limit while bytes are arriving', async () => {
    const folder = scratchFolder({
      'dist/electron': '',
      'install.js': `
        const fs = require('node:fs');
        fs.writeFileSync(require('node:os').tmpdir() + '/electron.zip', 'first bytes');
        setTimeout(() => fs.writeFileSync(__dirname + '/path.txt', 'electron'), 3000);`,
    });
    expect(await downloadElectron(folder, { firstByteMs: 2500 })).toBe(join(folder, 'dist/electron'));
  });
});
