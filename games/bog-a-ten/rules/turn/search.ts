import { type Card, colourOf, joker } from '../../../../engine/cards';
import type { Seat } from '../../../../engine/game';
import { sum } from '../../../../engine/lists';
import { assertDefined } from '../../../../engine/refusal';
import { addFinds } from '../gambles/relief';
import { perkOf } from '../night/crew-perks';
import type { Options } from '../options';
import { crewAt, type Play } from '../play';
import { useUpAction } from '../rivalry/reach';
import type { Crew, TokenColour } from '../state';
import { tokensFor } from '../values';

/** B22. */
export const searchesPerIsland = 2;

/** B22. */
export function searchesLeftOn(options: Options, { searches }: Crew, island: number): number {
  const made = searches[island] ?? 0;
  const begun = searches.filter((count) => count > 0).length;
  return made === 0 && begun >= options.islandsPerCrew ? 0 : searchesPerIsland - made;
}

export const searchesLeft = (options: Options, { searches }: Crew): number =>
  Math.min(options.islandsPerCrew, searches.length) * searchesPerIsland - sum(searches);

/** B21: the island that a crew with nothing to fight searches this turn. */
export function islandToSearch(options: Options, crew: Crew): number | null {
  const { place } = crew;
  return place.on === 'island' && searchesLeftOn(options, crew, place.island) > 0 ? place.island : null;
}

/** B21, B22, B39. */
export function search(play: Play, seat: Seat, island: number, card: Card): void {
  if (card.rank === 'joker') {
    play.state.errand = { seat, for: 'colour', island };
    play.events.push({ type: 'joker-turned', rule: 'B39', seat, card, use: 'search' });
    return;
  }
  countSearch(play, seat, island);
  find(play, seat, island, card, assertDefined(colourOf(card), "the search card's colour"), 'B21');
}

/** B39. */
export function chooseColour(play: Play, colour: TokenColour): void {
  const { errand } = play.state;
  play.state.errand = null;
  if (errand?.for !== 'colour') return;
  countSearch(play, errand.seat, errand.island);
  find(play, errand.seat, errand.island, joker, colour, 'B39');
}

function countSearch({ state }: Play, seat: Seat, island: number): void {
  const crew = crewAt(state, seat);
  crew.searches = crew.searches.with(island, (crew.searches[island] ?? 0) + 1);
  crew.done = true;
  useUpAction(state, seat);
}

export function find(
  play: Play,
  seat: Seat,
  island: number,
  card: Card,
  colour: TokenColour,
  rule: string,
): void {
  const crew = crewAt(play.state, seat);
  // B55: digging deeper is part of the same search.
  const count = tokensFor(card) + (rule === 'B50' ? 0 : perkOf(crew, 'finds'));
  addFinds(play, crew, colour, count);
  play.events.push({ type: 'searched', rule, seat, island, card, colour, count });
}
