import { type Card, colourOf } from '../../../../engine/cards';
import { assertDefined } from '../../../../engine/refusal';
import { perkOf } from '../night/crew-perks';
import { crewAt, type Play } from '../play';
import { type Dig, type State, tokenColourSchema } from '../state';
import { find, searchesPerIsland } from '../turn/search';
import { isHigh, tokensFor, valueOf } from '../values';
import { addFinds } from './relief';

export const digOf = ({ errand }: State): Dig =>
  assertDefined(errand?.for === 'dig' || errand?.for === 'deeper' ? errand : null, 'a dig');

/** B50: after a number card the crew may dig deeper. `dug` is how things stood before this card. */
export function offerToDig({ state, options }: Play, dug: Omit<Dig, 'for' | 'card'>, card: Card): void {
  const colour = colourOf(card);
  if (!options.digging || !colour || card.rank === 'joker' || isHigh(card)) return;
  const extra = dug.depth === 0 ? perkOf(crewAt(state, dug.seat), 'finds') : 0;
  const found = { ...dug.found, [colour]: dug.found[colour] + tokensFor(card) + extra };
  state.errand = { for: 'dig', seat: dug.seat, island: dug.island, depth: dug.depth + 1, card, found };
}

/** B50. */
export function chooseToDig({ state, events }: Play, wanted: boolean): void {
  const dig = digOf(state);
  state.errand = wanted ? { ...dig, for: 'deeper' } : null;
  if (!wanted) events.push({ type: 'stopped-digging', rule: 'B50', seat: dig.seat });
}

/** B50: a higher card finds more. Any other wakes the natives, who take this turn's finds and close the island. */
export function turnDigCard(play: Play, card: Card): void {
  const { state, events } = play;
  const dig = digOf(state);
  const { seat, island, found } = dig;
  state.errand = null;
  if (valueOf(card) > valueOf(dig.card)) {
    find(play, seat, island, card, assertDefined(colourOf(card), "the card's colour"), 'B50');
    return offerToDig(play, dig, card);
  }
  const crew = crewAt(state, seat);
  // The umpire may have taken some of them already.
  const lost = { red: Math.min(found.red, crew.tokens.red), black: Math.min(found.black, crew.tokens.black) };
  for (const colour of tokenColourSchema.options) addFinds(play, crew, colour, -lost[colour]);
  crew.searches = crew.searches.with(island, searchesPerIsland);
  events.push({ type: 'natives', rule: 'B50', seat, island, card, toBeat: dig.card, lost });
}
