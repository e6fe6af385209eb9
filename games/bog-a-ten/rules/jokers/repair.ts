import type { Card } from '../../../../engine/cards';
import type { Seat } from '../../../../engine/game';
import type { Refusal } from '../../../../engine/refusal';
import { isWithLaunch, soundLaunch } from '../crew';
import { replaceLaunch } from '../night/men';
import { crewAt, type Play, type StaticData } from '../play';
import { refuse } from '../refusals';
import type { Crew } from '../state';
import { valueOf } from '../values';
import { hasJokerToUse, spendJoker } from './holding';

/** B38. */
export function checkRepair(staticData: StaticData, crew: Crew): Refusal | null {
  if (crew.jokers.length === 0) return refuse('noJokerHeld', crew.name);
  if (!hasJokerToUse(staticData, crew)) return refuse('jokerOnlyPasses');
  if (!isWithLaunch(crew)) return refuse('repairNeedsLaunch');
  return crew.integrity < soundLaunch ? null : refuse('launchSound');
}

export const canRepair = (staticData: StaticData, crew: Crew): boolean =>
  hasJokerToUse(staticData, crew) && checkRepair(staticData, crew) === null;

export function beginRepair(play: Play, seat: Seat): void {
  play.state.errand = { seat, for: 'repair', joker: spendJoker(play, seat, 'repair') };
}

export function mend(crew: Crew, card: Card): void {
  if (crew.integrity === 0) replaceLaunch(crew);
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
