import type { Card } from '../../../../engine/cards';
import type { Seat } from '../../../../engine/game';
import type { Refusal } from '../../../../engine/refusal';
import { isInland } from '../crew';
import { crewAt, type Play, type StaticData } from '../play';
import { refuse } from '../refusals';
import type { Crew } from '../state';
import type { Move } from '../turn/move-schema';
import { stonesLeft } from '../turn/temple';
import { valueOf } from '../values';

/** B48: how much further a launch goes, the highest card that bursts a pipe, and the integrity that that costs. */
export const fullSteam = { further: 10, burstsOn: 6, damage: 6 };

export const hurries = (move: Move): boolean => 'hurry' in move && move.hurry === true;

/** B48. The launch must be able to survive a burst. */
export const canSteam = ({ options }: StaticData, crew: Crew): boolean =>
  options.fullSteam && !isInland(crew) && crew.integrity > fullSteam.damage;

/** B51: for a crew that is on the stones, or about to be, with further to go than it could creep. */
export const canRun = ({ options }: StaticData, crew: Crew): boolean =>
  options.templeRun && stonesLeft(crew) > options.stonesPerTurn;

/** B48, B51: why a move cannot be made in a hurry. */
export function checkHurry(staticData: StaticData, crew: Crew, move: Move): Refusal | null {
  const isOnFoot = move.move === 'climb' || crew.place.on === 'stones';
  if (isOnFoot) {
    const isTemple = move.move !== 'climb' || move.island === 'temple';
    return isTemple && canRun(staticData, crew) ? null : refuse('cannotRun', crew.name);
  }
  const swims = move.move === 'report' && move.swim;
  return canSteam(staticData, crew) && !swims ? null : refuse('cannotSteam', crew.name, fullSteam.damage);
}

/** B48: the first encounter card after full steam also tests the boiler. */
export function testBoiler({ state, events }: Play, seat: Seat, card: Card): void {
  const crew = crewAt(state, seat);
  if (!crew.hurrying) return;
  crew.hurrying = false;
  if (valueOf(card) > fullSteam.burstsOn || crew.integrity === 0) return;
  crew.integrity = Math.max(1, crew.integrity - fullSteam.damage);
  events.push({ type: 'burst', rule: 'B48', seat, integrity: crew.integrity });
}
