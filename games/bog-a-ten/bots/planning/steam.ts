import { rangeOf, soundLaunch } from '../../rules/crew';
import { fullSteam } from '../../rules/gambles/hurry';
import { oddsOfBurst } from '../../rules/odds/gambles';
import type { Options } from '../../rules/options';

const bursts = oddsOfBurst();

/** B48: how much further a launch could go in one move. */
export const boostOf = (options: Options, integrity: number): number =>
  options.fullSteam && integrity > fullSteam.damage ? fullSteam.further : 0;

/** In turns: what each point of damage adds to the risk of being sunk. */
const costOfFrailty = 0.02;

/** About how many turns a launch takes to go so far, with something for the risk if it is frail. */
export const costOfVoyage = (length: number, integrity: number): number =>
  length === 0 ? 0 : length / (rangeOf({ integrity }) + 3) + costOfFrailty * (soundLaunch - integrity);

/** The way that lies beyond a leg is rounded to this, so that few legs have to be worked out. */
const [stretch, mostStretches] = [30, 15];

/** More than any launch has, with every advantage (B55). */
export const mostRange = 128;

const known = new Map<number, number>();

function costOfMove(steams: boolean, length: number, integrity: number, stretches: number): number {
  if (!steams) return 1 + costOfLeg(length - integrity, integrity, stretches);
  const then = (after: number) => costOfLeg(length - integrity - fullSteam.further, after, stretches);
  return 1 + (1 - bursts) * then(integrity) + bursts * then(integrity - fullSteam.damage);
}

function costOfLeg(length: number, integrity: number, stretches: number): number {
  if (length <= 0 || integrity <= fullSteam.damage)
    return Math.max(0, Math.ceil(length / integrity)) + costOfVoyage(stretches * stretch, integrity);
  const key = (length * mostRange + integrity) * (mostStretches + 1) + stretches;
  let cost = known.get(key);
  if (cost === undefined) {
    cost = Math.min(...[false, true].map((steams) => costOfMove(steams, length, integrity, stretches)));
    known.set(key, cost);
  }
  return cost;
}

/**
 * Whether full steam now saves more on a leg of this length than a burst would cost, there and on the way beyond. For a
 * launch that is faster or slower than its integrity (B55), give its range.
 */
export function isWorthSteam(length: number, integrity: number, beyond: number): boolean {
  if (length <= integrity) return false;
  const [leg, stretches] = [Math.ceil(length), Math.min(mostStretches, Math.ceil(beyond / stretch))];
  return costOfMove(true, leg, integrity, stretches) < costOfMove(false, leg, integrity, stretches);
}
