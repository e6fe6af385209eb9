import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { bundle } from '../bundle';
import { reportLeast } from '../report';

const races = [
  { name: 'Four crews, typed cards', id: 'bog-a-ten', count: 20, typed: true, target: 10 },
  { name: 'Four crews, dealt cards', id: 'bog-a-ten', count: 10, typed: false, target: 10 },
  {
    name: 'Six crews on a club night, dealt cards',
    id: 'bog-a-ten',
    flags: { preset: 'club-night', crews: '6' },
    count: 10,
    typed: false,
    target: null,
  },
  { name: 'The derby, dealt cards', id: 'derby', count: 2, typed: false, target: 10 },
  {
    name: 'The derby’s Club night, dealt cards',
    id: 'derby',
    flags: { preset: 'club-night' },
    count: 8,
    typed: false,
    target: null,
  },
  {
    name: 'Rookie, dealt cards',
    id: 'derby',
    flags: { preset: 'rookie' },
    count: 4,
    typed: false,
    target: null,
  },
];

/** The peer is bundled as for production, so that it has no checks for development and never reads the environment. */
const production = {
  define: { 'process.env.NODE_ENV': '"production"' },
  ssr: { noExternal: ['boardgame.io', 'immer', 'redux'] },
};

const n = (number) => Math.round(number).toLocaleString('en-GB');

export async function benchEngine() {
  console.log(
    '\nThe engine against boardgame.io 0.50.2 (production, no debug panel, no multiplayer), in CPU time…',
  );
  const worker = new Worker(`${await bundle(join(import.meta.dirname, 'race.ts'), production)}.mjs`);
  try {
    for (const race of races) {
      worker.postMessage(race);
      const [result] = await once(worker, 'message');
      const against = (what, rate, target = null) =>
        reportLeast(`  times the peer${what}`, result.engine / rate, target, `${n(rate)} moves a second`);
      console.log(
        `${race.name}: ${n(result.engine)} answers a second. ${result.games} games of ${n(result.answers)} answers ` +
          `and ${n(result.turns)} changes of seat. Last states of ${n(result.bytes)} bytes, the peer's ` +
          `${n(result.peerBytes)}. Its quickest moves: ${result.style}.`,
      );
      against(' at its quickest, with undo', result.withUndo, race.target);
      against(' with disableUndo', result.withoutUndo);
      against(' if its turn never passes', result.withoutTurns);
      against(' with its usual moves', result.usual);
      for (const part of ['rules', 'patches'])
        reportLeast(
          `  the ${part} alone, times the peer`,
          result[part] / result.withUndo,
          null,
          `${n(result[part])} a second`,
        );
    }
  } finally {
    await worker.terminate();
  }
}
