import { parentPort } from 'node:worker_threads';
import { catalogue } from '../catalogue';
import { taskRunner, type Task } from './tasks';
import type { WorkerMessage } from './thread';

const report = (message: WorkerMessage) => parentPort?.postMessage(message);
const { perform } = taskRunner(catalogue, (progress) => report({ progress }));

parentPort?.on('message', (task: Task) => {
  try {
    report({ result: perform(task) });
  } catch (error) {
    report({ error });
  }
});
report('ready');
