import { isAtLarge } from '../crew';
import { crewAt, type Play } from '../play';
import { certainItem, handsOf, itemsToTake, seatToPunch, settleBrawl, takeItem } from './brawl';
import type { Clash } from './clash';
import { checkOpening } from './deeds';
import { checkTrade } from './trade';

const areAtLarge = ({ state }: Play, { seat, target }: Clash): boolean =>
  isAtLarge(crewAt(state, seat)) && isAtLarge(crewAt(state, target));

/** Whether the umpire has made a deed impossible before it cost the crew its action. */
function hasLapsed(play: Play, clash: Clash): boolean {
  if (clash.measured && clash.do !== 'trade') return false;
  if (!areAtLarge(play, clash) || checkOpening(play, play.state, clash.seat, clash)) return true;
  return clash.do === 'trade' && checkTrade(play.state, clash) !== null;
}

function isOver(play: Play, clash: Clash): boolean {
  if (!areAtLarge(play, clash)) return true;
  switch (clash.do) {
    case 'shoot':
      return clash.cards.length === clash.men && !clash.picking;
    case 'fight':
      return seatToPunch(clash) === null && itemsToTake(play.state, clash).length === 0;
    case 'trade':
      return false;
  }
}

/** Takes a step of a clash that needs nobody's answer, or stops at a question. */
export function playClash(play: Play, clash: Clash): 'go-on' | 'ask' {
  const { state } = play;
  if (hasLapsed(play, clash)) {
    state.clash = null;
    play.events.push({ type: 'called-off', rule: null, seat: clash.seat, target: clash.target });
    return 'go-on';
  }
  if (isOver(play, clash)) {
    state.clash = null;
    state.lastClash = clash;
    return 'go-on';
  }
  if (clash.do !== 'fight') return 'ask';
  const item = certainItem(state, clash);
  if (!item) return 'ask';
  takeItem(play, clash, item);
  return 'go-on';
}

/** B43, B45: each man turns one card, so the cards still to come follow the umpire's count. Those turned stand. */
export function refitClash(play: Play): void {
  const { clash } = play.state;
  if (!clash || !areAtLarge(play, clash)) return;
  const [ourMen, theirMen] = [crewAt(play.state, clash.seat).men, crewAt(play.state, clash.target).men];
  if (clash.do === 'shoot') clash.men = Math.max(clash.cards.length, ourMen);
  else if (clash.do === 'fight' && seatToPunch(clash) !== null) {
    const [ours, theirs] = handsOf(clash);
    clash.men = [
      theirs.length > 0 ? ours.length : Math.max(ours.length, ourMen),
      Math.max(theirs.length, theirMen),
    ];
    settleBrawl(play, clash);
  }
}
