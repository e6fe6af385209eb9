import { limitsBetween, termsBetween } from '../../rules/activation/block-terms';
import { type Bout, jamOf, moverOf } from '../../rules/bout';
import { whipFrom } from '../../rules/activation/move';
import { stopChance } from '../../rules/advice/chances';
import { presetOf } from '../../rules/presets';
import type { Skater } from '../../rules/state';
import { cellId, lanes } from '../../rules/track';
import { couldReach } from '../../rules/jam/zones';
import { expectsJammer } from './race';

/** What may happen to a jammer who enters a cell. */
interface Prospect {
  /** The chance that nobody stops her there. */
  safe: number;
  whip: number;
}

/** The steps of a whip, less something for the block that the giver could have made instead. */
export const worthOfWhip = (bout: Bout, giver: Skater): number =>
  whipFrom(bout, giver) - (presetOf(bout).blockers === 'singly' && expectsJammer(bout, giver) ? 4.5 : 0);

/** D22 to D24, D28: the cells where the mover could be stopped or whipped, by `cellId`. */
export function prospectsFor(bout: Bout): Map<number, Prospect> {
  const { state } = bout;
  const mover = moverOf(state);
  const prospects = new Map<number, Prospect>();

  function note(skater: Skater, gap: number, stops: number, whip: number): void {
    for (const lane of [skater.lane - gap, skater.lane + gap]) {
      if (lane < 1 || lane > lanes) continue;
      const cell = cellId(skater.distance, lane);
      const before = prospects.get(cell);
      prospects.set(cell, {
        safe: (before?.safe ?? 1) * (1 - stops),
        whip: Math.max(before?.whip ?? 0, whip),
      });
    }
  }

  for (const skater of jamOf(state).skaters) {
    if (!couldReach(bout, skater, mover)) continue;
    if (skater.seat === mover.seat) {
      note(skater, 1, 0, worthOfWhip(bout, skater));
      continue;
    }
    const terms = termsBetween(bout, skater, mover);
    note(skater, 1, stopChance(limitsBetween(bout, skater, mover, 'inner'), terms), 0);
    note(skater, 2, stopChance(limitsBetween(bout, skater, mover, 'outer'), terms), 0);
  }
  return prospects;
}
