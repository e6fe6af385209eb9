import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Thread } from '../../host/workers/thread';
import { tempFolder } from './club';

const script = `
  const { parentPort } = require('node:worker_threads');
  parentPort.on('message', ({ task }) => {
    for (let hoard; task === 'hoard'; ) hoard = [hoard];
    if (task !== 'dawdle') parentPort.postMessage({ result: 'done' });
  });
  parentPort.postMessage('ready');`;

test('a task is stopped at the end of its memory or its time, and the next is done', async () => {
  const workerFile = join(tempFolder(), 'worker.cjs');
  writeFileSync(workerFile, script);
  const thread = new Thread({ catalogue: [], workerFile });
  onTestFinished(() => thread.close());
  const run = (task, seconds?) => thread.run({ task }, seconds && { heapMegabytes: 16, seconds });
  expect(await run('work')).toBe('done');
  await expect(run('hoard', 200)).rejects.toMatchObject({ of: 'memory' });
  await expect(run('dawdle', 0.01)).rejects.toMatchObject({ of: 'time' });
  expect(await run('work')).toBe('done');
});
