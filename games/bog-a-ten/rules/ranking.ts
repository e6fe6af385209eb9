import type { Outcome } from '../../../engine/game';
import { isInGame, seatsWhere } from './crew';
import type { Crew, State } from './state';

/** B29, B30, B56: what counts, in order. More is better. */
function merits(crew: Crew): number[] {
  if (!isInGame(crew)) return [0];
  if (crew.status === 'escaped') return [2, -(crew.outOn ?? 0), crew.men, crew.integrity];
  const { idol, stonesPassed, tokens, men, integrity } = crew;
  return [1, Number(idol), stonesPassed, tokens.red + tokens.black, men, integrity];
}

function isAhead(a: number[], b: number[]): boolean {
  const first = a.findIndex((value, i) => value !== b[i]);
  return first >= 0 && (a[first] ?? 0) > (b[first] ?? 0);
}

/** How the crews rank as things stand. Ties share, and a crew that is out of the game never wins. */
export function rank(state: State): Outcome {
  const all = state.crews.map(merits);
  const places = all.map((own) => 1 + all.filter((other) => isAhead(other, own)).length);
  // B54: an open table has its roll of honour instead of a winner.
  if (state.open) return { places, winners: [] };
  return { places, winners: seatsWhere(state, isInGame).filter((seat) => places[seat] === 1) };
}
