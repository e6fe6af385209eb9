import { type Bout, formOf } from '../../rules/bout';
import type { Skater } from '../../rules/state';

/** What is the matter with a skater, the most pressing first. */
export function conditionsOf({ state }: Bout, skater: Skater): string[] {
  const { jam, activation } = state;
  const index = jam?.skaters.indexOf(skater);
  const { box, injuries } = formOf(state, skater);
  if (!skater.onTrack) return [box ? `box ${box.rounds}` : 'off'];
  return [
    skater.down && 'down',
    skater.outOfPlay && 'out of play',
    jam?.lead === index && 'lead',
    (skater.confused || (activation?.confused && activation.skater === index)) && 'confused',
    injuries.length > 0 && 'hurt',
    skater.tired > 0 && 'tired',
  ].filter((condition) => typeof condition === 'string');
}
