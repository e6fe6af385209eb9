import type { Refusal } from '../../../../engine/refusal';
import { activationOf, type Bout, jamOf, moverOf, type Play } from '../bout';
import { presetOf } from '../presets';
import { refuse } from '../refusals';
import { has } from '../skaters';
import type { Skater, State } from '../state';

/** D14. */
export const mostThrust = 3;

/** D3: whether the jam being chosen or skated is the first of its half. */
export const opensHalf = ({ results, half }: State): boolean => results.at(-1)?.half !== half;

/** D3, D14, D29, D42: the thrust that she may have for this activation, least first. */
export function thrustChoices(bout: Bout, skater: Skater): number[] {
  const { thrust, outOfPlay } = skater;
  const { least, most, atStart } = presetOf(bout).thrust;
  if (outOfPlay === 'ahead') return [Math.max(0, thrust - 1)];
  if (outOfPlay === 'behind') return [Math.min(most, thrust + 1)];
  const startsQuickly =
    thrust === atStart &&
    jamOf(bout.state).round === 1 &&
    opensHalf(bout.state) &&
    has(bout, skater, 'Quick Start');
  return [thrust - 1, thrust, thrust + 1, ...(startsQuickly ? [thrust + 2] : [])].filter(
    (each) => each >= least && each <= most,
  );
}

export function chooseThrust(play: Play, thrust: number): Refusal | null {
  const choices = thrustChoices(play, moverOf(play.state));
  if (!choices.includes(thrust)) return refuse('badThrust', choices.join(' or '));
  activationOf(play.state).thrust = thrust;
  return null;
}
