import type { Seat } from '../../../../engine/game';
import type { BlockTerms } from '../activation/block-result';
import { type CardLimits, limitsBetween, termsBetween } from '../activation/block-terms';
import { type Bout, jamOf, other } from '../bout';
import { couldReach } from '../jam/zones';
import { presetOf } from '../presets';
import { atPost, attributeOf, blockersOn } from '../skaters';
import type { Skater } from '../state';
import { allLanes, jammerPost, segmentOf } from '../track';

/* Rules of thumb, for proposals and for bots. None of these is shown as odds. */

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

/** D23: the chance that a card lands, by how many are played and then by how many guard, all of different suits. */
const landing = [
  [0, 0, 0, 0],
  [1, 3 / 4, 1 / 2, 1 / 4],
  [1, 1, 5 / 6, 1 / 2],
];

/** D23, D24: about how often a block ends the mover's move. A jostle counts as a part of that. */
export function stopChance({ cards, guards }: CardLimits, { strength, poise, full }: BlockTerms): number {
  const lands = full ? (landing[cards]?.[guards] ?? 0) : 1;
  const beats = clamp(0.38 + 0.14 * (strength - poise), 0.08, 0.9);
  return lands * (beats + (full ? (1 - beats) * 0.4 : 0));
}

/** The segments to the nearest blocker ahead of her who is of the other team. */
export function gapToRivals(bout: Bout, jammer: Skater): number {
  const rivals = blockersOn(jamOf(bout.state)).filter(({ seat }) => seat !== jammer.seat);
  return Math.min(...rivals.map(({ distance }) => segmentOf(distance - jammer.distance - 1) + 1));
}

/** About how often she is stopped at this thrust, if she keeps to the safest lane through the other team as it stands. */
export function riskOfPassing(bout: Bout, mover: Skater, thrust: number): number {
  const rivals = jamOf(bout.state).skaters.filter(
    (skater) => skater.seat !== mover.seat && couldReach(bout, skater, mover),
  );
  const riskIn = (lane: number) => {
    let safe = 1;
    for (const rival of rivals) {
      const gap = Math.abs(rival.lane - lane);
      if (gap === 0) return 1;
      if (gap > 2) continue;
      const limits = limitsBetween(bout, rival, mover, gap === 1 ? 'inner' : 'outer', thrust);
      safe *= 1 - stopChance(limits, termsBetween(bout, rival, mover));
    }
    return 1 - safe;
  };
  return Math.min(...allLanes.map(riskIn));
}

/** D18: the steps that red marks add to a fast move, as a share of it. */
export const fromRedMarks = 0.13;

/** About how far a jammer gets in her next move, with a good card and nobody in her way. */
export function usualReach(bout: Bout, jammer: Skater): number {
  const { thrust, marks } = presetOf(bout);
  const steps = Math.min(thrust.most, jammer.thrust + 1) * attributeOf(bout, jammer, 'speed');
  return marks ? steps * (1 + fromRedMarks) : steps;
}

/** D37: whether a team's jammer could get as far as the other team in this round, once the pack has gone so far. */
export function reachesPack(bout: Bout, seat: Seat, pace: number): boolean {
  const jam = jamOf(bout.state);
  const jammer = atPost(jam, seat, jammerPost);
  if (!jammer?.onTrack || blockersOn(jam).every((blocker) => blocker.seat !== other(seat))) return false;
  return segmentOf(jam.middle + pace - jammer.distance) < usualReach(bout, jammer);
}
