import { isInGame, isWithLaunch, soundLaunch } from '../crew';
import { crewAt, type Play } from '../play';
import type { Crew, Errand } from '../state';

function canGoOn(crew: Crew, errand: Errand): boolean {
  if (crew.status !== 'playing') return false;
  if (errand.for === 'repair') return isWithLaunch(crew) && crew.integrity < soundLaunch;
  return errand.for !== 'salvage' || crew.place.on === 'beach';
}

/** Drops an errand that the umpire has made impossible. A joker that has bought nothing yet goes back. */
export function reviewErrand({ state, events }: Play): void {
  const { errand } = state;
  if (!errand) return;
  const crew = crewAt(state, errand.seat);
  if (canGoOn(crew, errand)) return;
  state.errand = null;
  if (!('joker' in errand) || !isInGame(crew) || crew.status === 'restarting') return;
  crew.jokers = [...crew.jokers, errand.joker];
  events.push({ type: 'joker-returned', rule: null, seat: errand.seat });
}
