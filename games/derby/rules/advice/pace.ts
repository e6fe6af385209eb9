import { type Bout, jamOf } from '../bout';
import { thrustChoices } from '../activation/thrust';
import { presetOf } from '../presets';
import { blockersOn, isJammer } from '../skaters';
import type { Skater, State } from '../state';

/** How many segments a pack is expected to cover in a round. */
export const packPace = 5;

/** With no knowledge of her speed card: a jammer speeds up, and a blocker stays as she is, unless no pack holds her back. */
export function usualThrust(bout: Bout, skater: Skater): number {
  const choices = thrustChoices(bout, skater);
  if (isJammer(skater) || !presetOf(bout).outOfPlay) return Math.max(...choices);
  return choices.includes(skater.thrust) ? skater.thrust : Math.min(...choices);
}

/** Where the middle of the pack is likely to be once every blocker has moved in this round. */
export function packAfterRound(state: State): number {
  const jam = jamOf(state);
  const toMove = [...jam.order.flat(), state.activation?.skater].map((index) => jam.skaters[index ?? -1]);
  const ends = blockersOn(jam)
    .map((blocker) => blocker.distance + (toMove.includes(blocker) ? packPace : 0))
    .sort((a, b) => a - b);
  return ends[Math.floor(ends.length / 2)] ?? jam.middle;
}
