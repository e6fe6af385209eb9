import type { Card } from '../../../../engine/cards';
import type { Seat } from '../../../../engine/game';
import type { Refusal } from '../../../../engine/refusal';
import { addTokens, handOverIdol, isSwimming, isWithLaunch, strand, wipeOut } from '../crew';
import { replaceLaunch } from '../night/men';
import { crewAt, type Play } from '../play';
import { refuse } from '../refusals';
import type { State } from '../state';
import type { Brawl, Item } from './clash';

export const isPicture = ({ rank }: Card): boolean => rank === 'J' || rank === 'Q' || rank === 'K';

/** The attacker's cards, and the defender's. */
export const handsOf = ({ cards, men }: Brawl): [Card[], Card[]] => [
  cards.slice(0, men[0]),
  cards.slice(men[0]),
];

/** Whose card is due, or null when every man has turned one. */
export function seatToPunch({ cards, men, seat, target }: Brawl): Seat | null {
  if (cards.length === men[0] + men[1]) return null;
  return cards.length < men[0] ? seat : target;
}

/** The attacker stands as the winner while the sides are level. */
export function resultOf(brawl: Brawl): { winner: Seat; loser: Seat; pictures: [number, number] } {
  const [ours = 0, theirs = 0] = handsOf(brawl).map((hand) => hand.filter(isPicture).length);
  return ours >= theirs
    ? { winner: brawl.seat, loser: brawl.target, pictures: [ours, theirs] }
    : { winner: brawl.target, loser: brawl.seat, pictures: [theirs, ours] };
}

/** B45. */
export function turnBrawlCard(play: Play, brawl: Brawl, seat: Seat, card: Card): void {
  brawl.cards.push(card);
  play.events.push({ type: 'punched', rule: 'B45', seat, card });
  settleBrawl(play, brawl);
}

/** B45: counts the pictures, if every man has turned his card. */
export function settleBrawl({ events }: Play, brawl: Brawl): void {
  if (seatToPunch(brawl) !== null) return;
  const { winner, loser, pictures } = resultOf(brawl);
  brawl.spoils = pictures[0] - pictures[1];
  events.push({ type: 'brawled', rule: 'B45', seat: winner, target: loser, pictures });
}

/** B45: what the winner could take next. A crew holds one idol and one launch at most. */
export function itemsToTake(state: State, brawl: Brawl): Item[] {
  if (brawl.spoils === 0) return [];
  const { winner, loser } = resultOf(brawl);
  const crew = crewAt(state, loser);
  const items: Item[] = crew.idol && !crewAt(state, winner).idol ? ['idol'] : [];
  for (const colour of ['red', 'black'] as const) if (crew.tokens[colour] > 0) items.push(colour);
  return isWithLaunch(crew) && !brawl.taken.includes('launch') ? [...items, 'launch'] : items;
}

/** The item that the winner takes unasked, because it has won enough to take all that there is. */
export function certainItem(state: State, brawl: Brawl): Item | null {
  const items = itemsToTake(state, brawl);
  const { red, black } = crewAt(state, resultOf(brawl).loser).tokens;
  const all = red + black + Number(items.includes('idol')) + Number(items.includes('launch'));
  const [first] = items;
  return first && first !== 'launch' && (items.length === 1 || all <= brawl.spoils) ? first : null;
}

/** B45. Nobody is made to change a good launch for a worse, so the winner may stop at any point. */
export function takeItem(play: Play, brawl: Brawl, item: Item | 'nothing'): Refusal | null {
  const { winner: seat, loser: target } = resultOf(brawl);
  const [winner, loser] = [crewAt(play.state, seat), crewAt(play.state, target)];
  if (item === 'nothing') {
    brawl.spoils = 0;
    play.events.push({ type: 'looted', rule: 'B45', seat, target, item: null });
    return null;
  }
  if (!itemsToTake(play.state, brawl).includes(item)) return refuse('cannotTake', loser.name);
  brawl.spoils -= 1;
  brawl.taken.push(item);
  play.events.push({ type: 'looted', rule: 'B45', seat, target, item });

  if (item === 'idol') handOverIdol(loser, winner);
  else if (item === 'launch') {
    [winner.integrity, loser.integrity] = [loser.integrity, winner.integrity];
    [winner, loser].forEach(replaceLaunch);
    strand(play, loser);
    if (isSwimming(loser)) play.events.push({ type: 'adrift', rule: 'B27', seat: target });
    if (isSwimming(loser) && !play.options.swimming) wipeOut(play, target);
  } else {
    addTokens(loser, item, -1);
    addTokens(winner, item, 1);
  }
  return null;
}
