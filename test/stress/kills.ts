import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { activities, runLane } from './kills/lane';

/** A lane's process takes as long to start as several kills. */
const leastInLane = 20;

/** A process each, so that one lane's checking cannot delay another's kill. */
async function runApart(order, signal) {
  const args = ['../../scripts/call-main.js', 'kills/lane.ts'].map((file) => join(import.meta.dirname, file));
  const { stdout } = await promisify(execFile)(process.execPath, [...args, JSON.stringify(order)], {
    signal,
  });
  return JSON.parse(stdout);
}

async function runLanes(count, seed) {
  const lanes = Math.min(availableParallelism() + 1, Math.floor(count / leastInLane));
  if (lanes < 2) return [await runLane({ count, seed })];
  const orders = Array.from({ length: lanes }, (_, lane) => ({
    count: Math.floor((count + lane) / lanes),
    seed: `${seed}/${lane}`,
  }));
  const stop = new AbortController();
  return Promise.all(orders.map((order) => runApart(order, stop.signal))).finally(() => stop.abort());
}

/** Kills the built host in the middle of its work, and looks for all that it had acknowledged. */
export async function kills({ count, seed }) {
  const tallies = await runLanes(count, seed);
  const sum = (name) => tallies.reduce((total, tally) => total + (tally[name] ?? 0), 0);
  const missed = activities.find((name) => sum(`aimed ${name}`) >= 20 && sum(`inside ${name}`) === 0);
  if (missed) throw new Error(`No kill landed inside: ${missed}.`);
  const each = activities.map((name) => `${name} ${sum(`inside ${name}`)} of ${sum(`aimed ${name}`)}`);
  return (
    `${count} kills. Landed inside, of those aimed: ${each.join(', ')}. ` +
    `${sum('unheard')} fell between a commit and its reply. None of ${sum('answers')} acknowledged answers was lost, ` +
    `all ${sum('backups')} backups on offer were whole, and every check passed. ` +
    `The file alone had them all too, except ${sum('torn')} times when it was torn and failed the check`
  );
}
