import { offerOf } from '../activation/block';
import { type StaticData, skaterAt } from '../bout';
import { isReal } from './deck';
import type { Event } from '../events';
import { questionFor } from '../questions';
import type { State } from '../state';

/** D23: the keys under which a blocker's real cards were typed, for as long as her block is open. */
export function faceDownKeys(staticData: StaticData, state: State): string[] {
  const { activation } = state;
  if (!activation?.block.cards.length) return [];
  const skater = offerOf(state).by;
  const { seat } = skaterAt(state, skater);
  if (!isReal(state, seat)) return [];
  const { cards } = activation.block;
  return cards.map((_, i) => {
    const block = { ...activation.block, cards: cards.slice(0, i) };
    const then = { ...staticData, state: { ...state, activation: { ...activation, block } } };
    return questionFor(then, { for: 'block-card', seat, skater }).key;
  });
}

/** Shows only that a card was played. Even a warning that it has been seen before would narrow it down. */
export const faceDownEvent = (event: Event): Event | null =>
  event.type === 'block-card' ? { ...event, card: null } : null;
