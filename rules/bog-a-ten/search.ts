import { type Card, colourOf } from '../../engine/cards';
import type { Seat } from '../../engine/game';
import { sure } from '../../engine/refusal';
import { crewAt, type Play } from './play';
import type { Options } from './setup';
import type { Crew } from './state';
import { tokensFor } from './values';

/** B22. */
const searchesPerIsland = 2;

/** B22. */
export function searchesLeftOn(options: Options, { searches }: Crew, island: number): number {
  const made = searches[island] ?? 0;
  const begun = searches.filter((count) => count > 0).length;
  return made === 0 && begun >= options.islandsPerCrew ? 0 : searchesPerIsland - made;
}

export const searchesLeft = (options: Options, { searches }: Crew): number =>
  Math.min(options.islandsPerCrew, searches.length) * searchesPerIsland - searches.reduce((a, b) => a + b, 0);

/** B21: the island that a crew with nothing to fight searches this turn. */
export function islandToSearch(options: Options, crew: Crew): number | null {
  const { place } = crew;
  return place.on === 'island' && searchesLeftOn(options, crew, place.island) > 0 ? place.island : null;
}

/** B21. */
export function search(play: Play, seat: Seat, island: number, card: Card): void {
  const crew = crewAt(play.state, seat);
  const colour = sure(colourOf(card), "the search card's colour");
  const count = tokensFor(card);
  crew.tokens[colour] += count;
  crew.searches[island] = (crew.searches[island] ?? 0) + 1;
  crew.done = true;
  play.events.push({ type: 'searched', rule: 'B21', seat, island, card, colour, count });
}
