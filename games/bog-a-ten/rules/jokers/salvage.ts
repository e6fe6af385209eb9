import { type Card, type Suit, suitOf } from '../../../../engine/cards';
import type { Seat } from '../../../../engine/game';
import { fullCrew, retainersOf } from '../crew';
import { addFinds } from '../gambles/relief';
import { crewAt, type Play, type StaticData } from '../play';
import type { Crew } from '../state';
import { hasJokerToUse, spendJoker } from './holding';
import { mend } from './repair';

/** B41, for a crew that has had no encounter. */
export const canSalvage = (staticData: StaticData, crew: Crew): boolean =>
  hasJokerToUse(staticData, crew) && crew.place.on === 'beach';

/** B41. */
export function findOf(crew: Crew, suit: Suit) {
  const finds = {
    H: retainersOf(crew) < fullCrew - 1 ? 'castaway' : 'nobody',
    D: 'red',
    S: 'black',
    C: crew.integrity > 0 ? 'repair' : 'raft',
  } as const;
  return finds[suit];
}

export function beginSalvage(play: Play, seat: Seat): void {
  play.state.errand = { seat, for: 'salvage', joker: spendJoker(play, seat, 'salvage') };
}

export function turnSalvageCard(play: Play, seat: Seat, card: Card): void {
  if (card.rank !== 'joker') return salvage(play, seat, card, suitOf(card));
  play.state.errand = { seat, for: 'suit' };
  play.events.push({ type: 'joker-turned', rule: 'B41', seat, card, use: 'salvage' });
}

export function salvage(play: Play, seat: Seat, card: Card, suit: Suit): void {
  const { state, events } = play;
  const crew = crewAt(state, seat);
  const found = findOf(crew, suit);
  if (found === 'castaway') crew.men += 1;
  else if (found === 'red' || found === 'black') addFinds(play, crew, found, 1);
  else if (found !== 'nobody') mend(crew, card);
  crew.done = true;
  state.errand = null;
  events.push({ type: 'salvaged', rule: 'B41', seat, card, found, integrity: crew.integrity });
}
