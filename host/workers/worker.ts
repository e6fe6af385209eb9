import { parentPort } from 'node:worker_threads';
import { isRefusal } from '../../engine/refusal';
import { catalogue } from '../catalogue';
import { taskRunner, type Task } from './tasks';
import type { WorkerMessage } from './thread';

const report = (message: WorkerMessage) => parentPort?.postMessage(message);
const { perform, tasks } = taskRunner(catalogue, (progress) => report({ progress }));

parentPort?.on('message', (task: Task) => {
  try {
    if (task.task !== 'checkShare') return report({ result: perform(task) });
    const result = tasks.checkShare(task);
    // A league's journals are handed over, and not copied.
    const journals = isRefusal(result) ? [] : result.games.map(({ journal }) => journal.buffer);
    parentPort?.postMessage(
      { result },
      journals.filter((buffer) => buffer instanceof ArrayBuffer),
    );
  } catch (error) {
    report({ error });
  }
});
report('ready');
