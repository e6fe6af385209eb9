import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { catalogue } from '../../host/catalogue';
import { unpack } from './unpacking';
import { Thread } from '../../host/workers/thread';
import { tempFolder } from './club';
import { contentOf, zippedFile } from './bundles';

const script = `
  const { parentPort } = require('node:worker_threads');
  parentPort.on('message', ({ task }) => {
    for (let hoard; task === 'hoard'; ) hoard = [hoard];
    // Buffers lie outside the heap, so its limit does not count them.
    if (task === 'buffer') for (const held = new Uint8Array(2 ** 27); held.length; );
    if (task === 'plod') for (let i = 0; i < 3; i++) parentPort.postMessage({ progress: { done: i, total: 3 } });
    if (task !== 'dawdle') parentPort.postMessage({ result: 'done' });
  });
  parentPort.postMessage('ready');`;

function threadWithScript() {
  const workerFile = join(tempFolder(), 'worker.cjs');
  writeFileSync(workerFile, script);
  const thread = new Thread({ catalogue: [], workerFile });
  onTestFinished(() => thread.close());
  return (task, seconds?) => thread.run({ task }, seconds && { heapMegabytes: 16, seconds });
}

test('a task that reports progress has its time again with each report', async () => {
  const run = threadWithScript();
  const refresh = vi.fn();
  const real = setTimeout;
  vi.stubGlobal('setTimeout', (late, ms) => Object.assign(real(late, ms), ms === 200_000 && { refresh }));
  onTestFinished(() => void vi.unstubAllGlobals());
  expect(await run('plod', 200)).toBe('done');
  expect(refresh).toHaveBeenCalledTimes(3);
});

test('the check of a file reports progress within a game, so a long one is not taken to be stuck', () => {
  const progressed = vi.fn();
  unpack(catalogue, readFileSync(zippedFile), progressed);
  expect(progressed.mock.calls.length).toBeGreaterThanOrEqual(contentOf(zippedFile).games[0].head / 100);
});

test("a task is stopped when it takes memory that its heap's limit does not cover", async () => {
  const run = threadWithScript();
  await expect(run('buffer', 20)).rejects.toMatchObject({ of: 'memory' });
  expect(await run('work')).toBe('done');
});

test('a task is stopped at the end of its memory or its time, and the next is done', async () => {
  const run = threadWithScript();
  expect(await run('work')).toBe('done');
  await expect(run('hoard', 200)).rejects.toMatchObject({ of: 'memory' });
  await expect(run('dawdle', 0.01)).rejects.toMatchObject({ of: 'time' });
  expect(await run('work')).toBe('done');
});
