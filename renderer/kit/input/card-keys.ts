import { anySuit, type Card, joker, type Need, ranks, suits, type SuitSet } from '../../../engine/cards';
import { type Ask, type Drawn, needFor } from '../../../engine/chance';
import type { Refusal } from '../../../engine/refusal';
import { refuse } from '../refusals';

/** A rank that has been typed, while the rules still need more of that card. */
export interface Half {
  rank: Card['rank'];
  need: Exclude<Need, 'rank'>;
}

export const tenKeys = ['0', 'T', '1'];

/** The key that a rank's button stands for. Ten's is T, since a 1 would swallow a 0 that followed it. */
export const keyOfRank = (rank: Card['rank']): string =>
  rank === '10' ? 'T' : rank === 'joker' ? 'X' : rank;

export function rankOfKey(key: string): Card['rank'] | null {
  if (tenKeys.includes(key)) return '10';
  if (['X', '*'].includes(key)) return 'joker';
  return ranks.find((rank) => rank === key) ?? null;
}

export const isSuitKey = (key: string): boolean => /^[SHDCRB]$/.test(key);

export const isCardKey = (key: string): boolean => rankOfKey(key) !== null || isSuitKey(key) || key === ' ';

/** What each key says of a card's suit. */
export const suitKeys: Partial<Record<string, { suits: SuitSet; name: string }>> = {
  S: { suits: 'S', name: 'Spades' },
  H: { suits: 'H', name: 'Hearts' },
  D: { suits: 'D', name: 'Diamonds' },
  C: { suits: 'C', name: 'Clubs' },
  R: { suits: 'HD', name: 'Red' },
  B: { suits: 'SC', name: 'Black' },
  N: { suits: 'HDC', name: 'Not spades' },
};

/** The question that a half-typed card puts, and the keys that are offered for it. Any suit's own key answers it too. */
export const followUps: Record<Half['need'], { question: string; keys: string[]; hint: string }> = {
  spades: { question: 'Spades?', keys: ['S', 'N'], hint: 'Type S for spades, or N or its suit if not.' },
  colour: { question: 'Red or black?', keys: ['R', 'B'], hint: 'Type R or B, or its suit.' },
  'black-suit': { question: 'Which suit?', keys: ['S', 'C', 'R'], hint: 'Type S or C, or R if it is red.' },
  suit: { question: 'Which suit?', keys: [...suits], hint: 'Type S, H, D or C.' },
};

/** What one key makes of a chance question. It never guesses. */
export function typeKey(
  ask: Ask,
  half: Half | null,
  key: string,
): { drawn: Drawn } | { half: Half } | Refusal {
  if (ask.kind === 'lot') {
    const lot = ask.lots.find((each) => each.key === key);
    const keys = ask.lots.map((each) => (each.key === ' ' ? 'Space' : each.key));
    return lot ? { drawn: { lot: lot.id } } : refuse('typeOneOf', keys.join(', '));
  }
  if (half) {
    const { question, keys, hint } = followUps[half.need];
    const known = [...suits, ...keys].includes(key) && suitKeys[key]?.suits;
    return known ? { drawn: { rank: half.rank, suits: known } } : refuse('suitNeeded', question, hint);
  }
  if (key === ask.instead?.key) return { drawn: { lot: ask.instead.id } };
  const rank = rankOfKey(key);
  if (!rank) return refuse('rankFirst');
  if (rank === 'joker') return ask.jokers ? { drawn: joker } : refuse('noJokers');
  const need = needFor(ask, rank);
  return need === 'rank' ? { drawn: { rank, suits: anySuit } } : { half: { rank, need } };
}
