import type { Suit } from '../../../../engine/cards';
import { soundLaunch } from '../crew';
import { findOf } from '../jokers/salvage';
import { crewAt } from '../play';
import { itemsToTake, resultOf } from '../rivalry/brawl';
import type { Brawl, Item } from '../rivalry/clash';
import type { Crew, State, TokenColour } from '../state';

/** Traps come in both colours alike (B24), so the scarcer token is worth more. */
export const proposeColour = ({ tokens }: Crew): TokenColour => (tokens.black < tokens.red ? 'black' : 'red');

export function proposeSuit(crew: Crew): Suit {
  if (crew.integrity <= soundLaunch / 2) return 'C';
  if (findOf(crew, 'H') === 'castaway') return 'H';
  return proposeColour(crew) === 'red' ? 'D' : 'S';
}

export function proposeItem(state: State, brawl: Brawl): Item | 'nothing' {
  const { winner, loser } = resultOf(brawl);
  const crew = crewAt(state, winner);
  const gain = crewAt(state, loser).integrity - crew.integrity;
  const wanted: Item[] = ['idol', proposeColour(crew), 'red', 'black'];
  if (gain > 0) wanted.splice(gain >= 10 ? 1 : wanted.length, 0, 'launch');
  const items = itemsToTake(state, brawl);
  return wanted.find((item) => items.includes(item)) ?? 'nothing';
}
