import type { Seat } from '../../../../engine/game';
import { isRefusal } from '../../../../engine/refusal';
import { exitRadius, nearestExit } from '../chart/chart';
import { distance } from '../chart/geometry';
import { rangeOf } from '../crew';
import type { Reaction } from '../gambles/flight';
import { canRun, canSteam, fullSteam } from '../gambles/hurry';
import { oddsOfTemple } from '../odds/odds';
import { crewAt, isCharted, type StaticData } from '../play';
import type { Crew, Dig, State, TokenColour } from '../state';
import { newFight } from '../turn/combat';
import { passage } from '../turn/course';
import type { Move } from '../turn/move-schema';
import { checkMove, isCrossing } from '../turn/moves';
import { stonesLeft } from '../turn/temple';
import { valueOf } from '../values';
import { expectedLosses, proposeAim } from './aim';

/** B48: whether a move gets out at full steam and not otherwise. The game is over before a pipe could burst. */
export function isLastDash(staticData: StaticData, crew: Crew, move: Move): boolean {
  if (!crew.idol || !isCharted(staticData) || !canSteam(staticData, crew)) return false;
  const { chart } = staticData;
  const furthest = rangeOf(crew) + fullSteam.further;
  if (distance(crew.at, nearestExit(chart, crew.at)) - exitRadius > furthest) return false;
  const course = checkMove(staticData, crew, move);
  if (!course || isRefusal(course)) return false;
  const escapesWith = (range: number) => passage(chart, crew.at, course, range, true).escapes;
  return escapesWith(furthest) && !escapesWith(rangeOf(crew));
}

/** B51: whether a move takes a crew over stones that it may run. */
export const mayRunOn = (staticData: StaticData, crew: Crew, move: Move): boolean =>
  canRun(staticData, crew) &&
  (move.move === 'climb' ? move.island === 'temple' : move.move === 'keep' && isCrossing(crew));

/** B51: whether a crew is all but sure to survive the temple, whichever token the extra straw takes. */
export function isSafeToRun(crew: Crew): boolean {
  const { red, black } = crew.tokens;
  return Math.min(red, black) > 0 && oddsOfTemple(crew.men, red - 1, black - 1, stonesLeft(crew)) >= 0.99;
}

/** A hurry is proposed only where it risks next to nothing, so that a habit of pressing Enter does not gamble. */
export function proposePace(staticData: StaticData, crew: Crew, move: Move): Move {
  if (move.move !== 'keep' && move.move !== 'sail' && move.move !== 'climb') return move;
  const isFree = mayRunOn(staticData, crew, move) ? isSafeToRun(crew) : isLastDash(staticData, crew, move);
  return isFree ? { ...move, hurry: true } : move;
}

/** Dig on only from a low card, and with little to lose. */
export const proposeDig = ({ card, found }: Dig): boolean => valueOf(card) + found.red + found.black <= 6;

/** The colour that a crew can better spare. */
export const spareColour = ({ red, black }: Crew['tokens']): TokenColour => (red > black ? 'red' : 'black');

/** What a crew can expect to lose by fighting all that it has met, with the best aim. */
export function lossesOfFighting(staticData: StaticData, crew: Crew, seat: Seat) {
  const fight = newFight(crew, seat);
  return expectedLosses(staticData, crew, fight, fight.aim ?? proposeAim(staticData, crew, fight));
}

/**
 * Fight, unless that is likely to cost a man. Once the idol is won, tokens are good for nothing but bait. On an island
 * a fight takes the place of the search as surely as flight does, so it gains nothing.
 */
export function proposeReaction(staticData: StaticData, state: State, seat: Seat): Reaction {
  const crew = crewAt(state, seat);
  if (crew.idol && crew.tokens.red + crew.tokens.black > 0) return spareColour(crew.tokens);
  if (crew.place.on === 'island') return 'flee';
  return lossesOfFighting(staticData, crew, seat).men > 0.2 * crew.men ? 'flee' : 'fight';
}
