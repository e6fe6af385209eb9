import type { Seat } from '../../../../engine/game';
import { type Bout, jamOf, of, other } from '../bout';
import { leadLine } from '../jam/scoring';
import { presetOf } from '../presets';
import { atPost, isJammer } from '../skaters';
import type { Jam, Skater } from '../state';
import { jammerPost, lap } from '../track';

export function jammerOf(jam: Jam, seat: Seat): Skater | null {
  const jammer = atPost(jam, seat, jammerPost);
  return jammer?.onTrack ? jammer : null;
}

export function isYetToMove(jam: Jam, skater: Skater): boolean {
  const index = jam.skaters.indexOf(skater);
  for (const group of jam.order) if (group.includes(index)) return true;
  return false;
}

/** D31: the distances that a team's jammer must reach for her next point from each blocker. */
export function scoringLines(jam: Jam, seat: Seat): number[] {
  const lapped = of(jam.lapped, other(seat));
  const lines: number[] = [];
  let rearmost = Infinity;
  for (const skater of jam.skaters) {
    if (!skater.onTrack || isJammer(skater)) continue;
    if (skater.seat === seat) rearmost = Math.min(rearmost, skater.distance);
    else if (skater.outOfPlay !== 'ahead')
      lines.push(skater.distance + lap * ((lapped[skater.post] ?? 0) + 1) + 1);
  }
  const first = lines.length > 0 ? Math.min(...lines) : rearmost + lap * (Math.max(...lapped) + 1) + 1;
  while (lines.length < lapped.length) lines.push(first);
  return lines;
}

/** D14: the steps that she will lose in getting back to full thrust. */
export const slowness = (thrust: number, speed: number): number =>
  thrust === 0 ? 3 * speed : thrust === 1 ? speed : 0;

/** D30, D31: what a jammer would win by getting to a distance. */
export const gainsAt = (
  bout: Bout,
  { seat }: Skater,
  distance: number,
): { points: number; lead: boolean } => ({
  points: scoringLines(jamOf(bout.state), seat).filter((line) => distance >= line).length,
  lead: presetOf(bout).leadJammer && distance >= leadLine(jamOf(bout.state)),
});
