import { type Bout, jamOf } from '../bout';
import { isJammer } from '../skaters';
import type { Jam, Skater } from '../state';
import { lanes, nearestTo } from '../track';
import { isYetToMove } from './race';

/** How many segments a pack is expected to cover in a round. */
export const packPace = 5;

/** In steps of a jammer's progress: each segment that a blocker is short of her station or past it, and a gap in the wall. */
const costs = { short: 0.7, past: 1, gap: 6.5 };

/** How far ahead of the other team's blockers she likes to be, in segments. */
const aheadOfRivals = -0.3;

/** Where a blocker wants to be at the end of this round: level with where the other team's will be. */
export function stationOf(jam: Jam, blocker: Skater): number {
  let [sum, count] = [0, 0];
  for (const skater of jam.skaters) {
    if (!skater.onTrack || isJammer(skater) || skater === blocker) continue;
    const toCome = isYetToMove(jam, skater) ? packPace * (skater.thrust > 1 ? 1.5 : 1) : 0;
    const say = (skater.seat === blocker.seat ? 0.5 : 1) * (skater.outOfPlay ? 0.3 : 1) * (toCome ? 0.6 : 1);
    const ahead = skater.seat === blocker.seat ? 0 : aheadOfRivals;
    sum += say * (nearestTo(blocker.distance, skater.distance) + toCome + ahead);
    count += say;
  }
  return count > 0 ? sum / count : blocker.distance + packPace;
}

/** D29: a few segments off matter little, but more would put her out of play. */
export function worthOfPlace(distance: number, station: number): number {
  const off = Math.abs(distance - station);
  return -off * (distance < station ? costs.short : costs.past) - Math.max(0, off - 4);
}

/** D22: how likely a blocker is to stop a jammer, by the lanes between them. One in her own lane must go round. */
const threats = [0.6, 0.55, 0.3];

/** What a cell adds to the wall of her team-mates who have moved. A jammer will take the most open lane. */
export function wallFor({ state }: Bout, blocker: Skater): (distance: number, lane: number) => number {
  const jam = jamOf(state);
  const mates = jam.skaters.filter(
    (mate) =>
      mate.seat === blocker.seat &&
      mate !== blocker &&
      mate.onTrack &&
      !isJammer(mate) &&
      !isYetToMove(jam, mate),
  );
  return (distance, own) => {
    let gaps = 0;
    for (let lane = 1; lane <= lanes; lane++) {
      let open = 1 - (threats[Math.abs(lane - own)] ?? 0);
      for (const mate of mates)
        open *=
          1 - (threats[Math.abs(lane - mate.lane)] ?? 0) / (1 + 0.3 * Math.abs(mate.distance - distance));
      gaps += open * open;
    }
    return -costs.gap * gaps;
  };
}
