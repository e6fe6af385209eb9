import type { Card } from '../../../../engine/cards';
import type { Seat } from '../../../../engine/game';
import type { Refusal } from '../../../../engine/refusal';
import { isWithLaunch, soundLaunch } from '../crew';
import { crewAt, type Play } from '../play';
import { refuse } from '../refusals';
import type { Crew } from '../state';
import { valueOf } from '../values';
import { spendJoker } from './holding';

/** B38. */
export function checkRepair(crew: Crew): Refusal | null {
  if (crew.jokers.length === 0) return refuse('noJokerHeld', crew.name);
  if (!isWithLaunch(crew)) return refuse('repairNeedsLaunch');
  return crew.integrity < soundLaunch ? null : refuse('launchSound');
}

export const canRepair = (crew: Crew): boolean => crew.jokers.length > 0 && checkRepair(crew) === null;

export function beginRepair(play: Play, seat: Seat): void {
  play.state.errand = { seat, for: 'repair', joker: spendJoker(play, seat, 'repair') };
}

export function mend(crew: Crew, card: Card): void {
  crew.integrity = Math.min(soundLaunch, crew.integrity + valueOf(card));
}

/** B38. The crew has still to move. */
export function turnRepairCard({ state, events }: Play, seat: Seat, card: Card): void {
  const crew = crewAt(state, seat);
  const was = crew.integrity;
  mend(crew, card);
  crew.repairs += 1;
  state.errand = null;
  events.push({ type: 'repaired', rule: 'B38', seat, card, was, integrity: crew.integrity });
}
