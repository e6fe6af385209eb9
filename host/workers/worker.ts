import { parentPort } from 'node:worker_threads';
import { catalogue } from '../catalogue';
import type { Report } from './thread';
import { performer, type Task } from './tasks';

const report = (message: Report) => parentPort?.postMessage(message);
const { perform } = performer(catalogue, () => report('progress'));

parentPort?.on('message', (task: Task) => {
  try {
    report({ result: perform(task) });
  } catch (error) {
    report({ error });
  }
});
report('ready');
