import { her, jamOf, type Play } from '../bout';
import { blockersOn } from '../skaters';
import type { Jam, Skater } from '../state';
import { nearestTo } from '../track';

/** D29. */
export const chainGap = 3;
export const inPlayWithin = 4;

/** D29. */
export function findPack(jam: Jam): Jam['pack'] {
  const blockers = blockersOn(jam).sort((a, b) => b.distance - a.distance);
  const chains: Skater[][] = [];
  for (const blocker of blockers) {
    const chain = chains.at(-1);
    if (chain && chain.some(({ distance }) => distance - blocker.distance <= chainGap)) chain.push(blocker);
    else chains.push([blocker]);
  }
  const teamsIn = (skaters: Skater[]) => new Set(skaters.map(({ seat }) => seat)).size;
  // The sort is stable and the chains are front first, so the front one wins a tie.
  const [pack] = chains
    .filter((chain) => teamsIn(chain) === teamsIn(blockers))
    .sort((a, b) => b.length - a.length);
  const distances = pack?.map(({ distance }) => distance);
  return distances ? { rear: Math.min(...distances), front: Math.max(...distances) } : null;
}

function sideOf({ rear, front }: NonNullable<Jam['pack']>, distance: number): Skater['outOfPlay'] {
  if (distance > front + inPlayWithin) return 'ahead';
  return distance < rear - inPlayWithin ? 'behind' : null;
}

/** D29, at the end of a round. */
export function formPack({ state, events }: Play): void {
  const jam = jamOf(state);
  const blockers = blockersOn(jam);
  const pack = (jam.pack = findPack(jam));
  const distances = blockers.map(({ distance }) => distance);
  const midway = (Math.min(...distances) + Math.max(...distances)) / 2;

  for (const blocker of blockers) {
    const was = blocker.outOfPlay;
    const near = pack && nearestTo(Math.round((pack.rear + pack.front) / 2), blocker.distance);
    if (pack && near !== null && near !== blocker.distance && !sideOf(pack, near)) {
      blocker.distance = near;
      events.push({ type: 'rejoined', rule: 'D29', ...her(blocker) });
    }
    const side = pack ? sideOf(pack, blocker.distance) : blocker.distance > midway ? 'ahead' : 'behind';
    blocker.outOfPlay = side;
    if (side && side !== was) events.push({ type: 'out-of-play', rule: 'D29', ...her(blocker), side });
  }
}
