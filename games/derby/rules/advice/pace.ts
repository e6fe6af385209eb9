import { type Bout, jamOf } from '../bout';
import { thrustChoices } from '../activation/thrust';
import { presetOf } from '../presets';
import { isJammer } from '../skaters';
import type { Skater } from '../state';
import { packPace, stationOf } from './station';

/** With no knowledge of her speed card: a jammer speeds up, and a blocker keeps with the pack, if there is one to keep with. */
export function usualThrust(bout: Bout, skater: Skater): number {
  const choices = thrustChoices(bout, skater);
  if (isJammer(skater) || !presetOf(bout).outOfPlay) return Math.max(...choices);
  const kept = choices.includes(skater.thrust) ? skater.thrust : Math.min(...choices);
  const short = stationOf(jamOf(bout.state), skater) - skater.distance - kept * packPace;
  // Her coach can make up a few segments with the card, so thrust changes only for more.
  const wanted = kept + Number(short > 1.5 * packPace) - Number(short < -packPace / 2);
  return choices.includes(wanted) ? wanted : kept;
}
