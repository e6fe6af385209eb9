import { joker } from '../../../../engine/cards';
import type { Seat } from '../../../../engine/game';
import { assertDefined } from '../../../../engine/refusal';
import { isInGame, isWithLaunch, soundLaunch } from '../crew';
import type { JokerUse } from '../events';
import { crewAt, type Play, type StaticData } from '../play';
import type { Crew, Errand, HeldJoker, State } from '../state';

/** B35. The same card is then asked for again. */
export function keepJoker({ state, events }: Play, seat: Seat): void {
  const crew = crewAt(state, seat);
  crew.jokers = [...crew.jokers, { from: crew.cards, turn: state.turn }];
  events.push({ type: 'joker-kept', rule: 'B35', seat, card: joker });
}

/** B52: without the option _Jokers_, the joker that a crew starts with is only for passing an encounter on. */
export const hasJokerToUse = ({ options }: StaticData, crew: Crew): boolean =>
  crew.jokers.length > 0 &&
  (options.jokers > 0 || (!options.startingJoker && crew.jokers.some(({ from }) => from !== 'start')));

/** B37. */
export const hasOldJoker = (state: State, crew: Crew): boolean =>
  crew.jokers.some(({ turn }) => turn < state.turn);

const rules: Record<JokerUse, string> = {
  pass: 'B36',
  fire: 'B37',
  repair: 'B38',
  search: 'B39',
  salvage: 'B41',
};

/** The newest goes first where it may, because only an older one can be fired. */
export function spendJoker({ state, events }: Play, seat: Seat, use: JokerUse): HeldJoker {
  const crew = crewAt(state, seat);
  const { jokers } = crew;
  const place = use === 'fire' ? jokers.findIndex(({ turn }) => turn < state.turn) : -1;
  crew.jokers = jokers.toSpliced(place, 1);
  events.push({ type: 'joker-played', rule: rules[use], seat, use });
  return assertDefined(jokers.at(place), 'a joker to play');
}

function canGoOn(crew: Crew, errand: Errand): boolean {
  if (crew.status !== 'playing') return false;
  if (errand.for === 'repair') return isWithLaunch(crew) && crew.integrity < soundLaunch;
  if ('depth' in errand) return crew.place.on === 'island' && crew.place.island === errand.island;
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
