import { z } from 'zod';
import { type Card, type Suit, suitOf } from '../../../../engine/cards';

export const formationSchema = z.enum(['wall', 'gauntlet', 'screen', 'whip']);
export type FormationId = z.infer<typeof formationSchema>;

export interface Formation {
  name: string;
  suit: Suit;
  about: string;
  /** By post: how many segments she is behind the team's front row, and her lane. */
  cells: readonly (readonly [back: number, lane: number])[];
  /** How many blocks the team may give in the round. */
  blocks: number;
  /** How many of the other team's blocks it takes away. */
  screens: number;
  /** Whether it whips its own jammer on. */
  whips: boolean;
}

/** D37. The black suits block, and the red suits help their own jammer. */
export const formations: Record<FormationId, Formation> = {
  wall: {
    name: 'Wall',
    suit: 'C',
    about: 'One block, at close quarters.',
    cells: [
      [0, 3],
      [0, 2],
      [0, 5],
      [0, 6],
    ],
    blocks: 1,
    screens: 0,
    whips: false,
  },
  gauntlet: {
    name: 'Gauntlet',
    suit: 'S',
    about: 'Two blocks, but she can keep her distance.',
    cells: [
      [0, 3],
      [0, 4],
      [1, 2],
      [1, 3],
    ],
    blocks: 2,
    screens: 0,
    whips: false,
  },
  screen: {
    name: 'Screen',
    suit: 'H',
    about: 'No block, and they lose one of theirs.',
    cells: [
      [0, 4],
      [0, 5],
      [1, 4],
      [1, 5],
    ],
    blocks: 0,
    screens: 1,
    whips: false,
  },
  whip: {
    name: 'Whip',
    suit: 'D',
    about: 'No block, but your jammer is whipped on.',
    cells: [
      [0, 4],
      [0, 5],
      [1, 2],
      [1, 3],
    ],
    blocks: 0,
    screens: 0,
    whips: true,
  },
};

const bySuit: Record<Suit, FormationId> = { C: 'wall', S: 'gauntlet', H: 'screen', D: 'whip' };

export const formationFor = (card: Card): FormationId => bySuit[suitOf(card)];
