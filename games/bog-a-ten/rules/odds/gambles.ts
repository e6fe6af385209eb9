import type { Card } from '../../../../engine/cards';
import { sum } from '../../../../engine/lists';
import { fullSteam } from '../gambles/hurry';
import type { Crew } from '../state';
import { stonesLeft } from '../turn/temple';
import { valueOf } from '../values';
import { chancesOfRanks } from './kill-chance';
import { oddsOfTemple } from './odds';

/** The exact chance that one card from a new shoe passes a test. Where a joker is only turned again (B35), count none. */
export const oddsOfCard = (passes: (card: Card) => boolean, jokers = 0): number =>
  sum(chancesOfRanks(jokers).map(([card, chance]) => (passes(card) ? chance : 0)));

/** B48. */
export const oddsOfBurst = (): number => oddsOfCard((card) => valueOf(card) <= fullSteam.burstsOn);

/** B50. */
export const oddsOfHigher = (toBeat: Card): number => oddsOfCard((card) => valueOf(card) > valueOf(toBeat));

/** B51: the chance that someone survives the stones, if the crew runs now and creeps from then on. */
export const oddsOfRunning = (crew: Crew): number =>
  oddsOfTemple(crew.men, crew.tokens.red, crew.tokens.black, 1 + stonesLeft(crew));
