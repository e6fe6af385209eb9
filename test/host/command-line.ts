import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished } from 'vitest';
import { tempFolder } from './club';
import { pretendNetwork } from './client';

const cli = join(import.meta.dirname, '../../out/main/cli.js');

const textOf = async (stream) => Buffer.concat(await stream.toArray()).toString();

/** Without `--data` it gets an empty folder, never the user's own. */
export function start(args) {
  const child = spawn(process.execPath, [cli, ...args], {
    env: { ...process.env, TURNCARD_DATA: tempFolder() },
  });
  const ended = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  return { child, ended };
}

/** Runs the built command to its end. `words` is split at spaces, and `more` is not. */
export async function turncard(words, ...more) {
  const { child, ended } = start([...words.split(' '), ...more]);
  const [out, err, [code]] = await Promise.all([textOf(child.stdout), textOf(child.stderr), ended]);
  return { out, err, code };
}

/** What a command that succeeds prints under `--json`, which must be one value and nothing else. */
export async function json(words, ...more) {
  const { out, ...rest } = await turncard(words, ...more, '--json');
  expect(rest).toEqual({ err: '', code: 0 });
  return JSON.parse(out);
}

/** Starts `turncard serve --json`. `stop` gives its exit code, and every line that it printed. */
export async function serve(folder, ...more) {
  const { child, ended } = start([
    'serve',
    '--json',
    '--data',
    folder,
    '--lan-address',
    pretendNetwork,
    ...more,
  ]);
  const lines = [];
  await once(
    createInterface(child.stdout).on('line', (line) => lines.push(line)),
    'line',
  );
  const urls = JSON.parse(lines[0]);
  const { port, searchParams } = new URL(urls.console);
  async function stop(signal) {
    child.kill(signal);
    return { code: (await ended)[0], lines };
  }
  return { urls, port, token: searchParams.get('token'), stop };
}
