import { isAtLarge } from '../crew';
import { crewAt, type Play } from '../play';
import { certainItem, itemsToTake, seatToPunch, takeItem } from './brawl';
import type { Clash } from './clash';
import { checkTrade } from './trade';

/** The umpire may have changed either crew in the middle of it. */
function isOver({ state }: Play, clash: Clash): boolean {
  if (![clash.seat, clash.target].every((seat) => isAtLarge(crewAt(state, seat)))) return true;
  switch (clash.do) {
    case 'shoot':
      return clash.cards.length === clash.men && !clash.picking;
    case 'fight':
      return seatToPunch(clash) === null && itemsToTake(state, clash).length === 0;
    case 'trade':
      return checkTrade(state, clash) !== null;
  }
}

/** Takes a step of a clash that needs nobody's answer, or stops at a question. */
export function playClash(play: Play, clash: Clash): 'go-on' | 'ask' {
  const { state } = play;
  if (isOver(play, clash)) {
    state.clash = null;
    state.lastClash = clash.do === 'trade' || !clash.measured ? null : clash;
    return 'go-on';
  }
  if (clash.do !== 'fight') return 'ask';
  const item = certainItem(state, clash);
  if (!item) return 'ask';
  takeItem(play, clash, item);
  return 'go-on';
}
