import clubs from 'game-icon:clubs';
import crown from 'game-icon:crown';
import diamonds from 'game-icon:diamonds';
import hearts from 'game-icon:hearts';
import jester from 'game-icon:jester-hat';
import queenCrown from 'game-icon:queen-crown';
import cap from 'game-icon:robin-hood-hat';
import spades from 'game-icon:spades';
import type { Card } from '../../../engine/cards';

/** One pip for a known suit, and both of a known colour. */
export const pipsOf: Partial<Record<Card['suits'], string[]>> = {
  S: [spades],
  H: [hearts],
  D: [diamonds],
  C: [clubs],
  HD: [hearts, diamonds],
  SC: [spades, clubs],
};

export const headwear: Partial<Record<Card['rank'], string>> = {
  J: cap,
  Q: queenCrown,
  K: crown,
  joker: jester,
};
