import type { Seat } from '../../../../engine/game';
import type { Reaction } from '../gambles/flight';
import { crewAt, type StaticData } from '../play';
import type { Dig, State } from '../state';
import { newFight } from '../turn/combat';
import { valueOf } from '../values';
import { expectedLosses, proposeAim } from './aim';

/** Dig on only from a low card, and with little to lose. */
export const proposeDig = ({ card, found }: Dig): boolean => valueOf(card) + found.red + found.black <= 6;

/** Fight, unless that is likely to cost a man. Once the idol is won, tokens are good for nothing but bait. */
export function proposeReaction(staticData: StaticData, state: State, seat: Seat): Reaction {
  const crew = crewAt(state, seat);
  const { red, black } = crew.tokens;
  if (crew.idol && red + black > 0) return red > black ? 'red' : 'black';
  const fight = newFight(crew, seat);
  const { men } = expectedLosses(staticData, crew, fight, fight.aim ?? proposeAim(staticData, crew, fight));
  return men > 0.2 * crew.men ? 'flee' : 'fight';
}
