// The script of the thread that checks a big database after the host has begun to listen.
import { parentPort, workerData } from 'node:worker_threads';
import { inspect } from '../../../db/inspect';

parentPort?.postMessage(inspect(String(workerData)) === 'sound');
