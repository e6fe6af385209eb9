import { ranks, suits } from '../engine/cards';

/** How likely each rank and each suit is, in the engine's order. What is left of 1 is "there is none to be seen". */
export interface Odds {
  ranks: number[];
  suits: number[];
}

export const total = (values: number[]): number => values.reduce((sum, each) => sum + each, 0);

export const likeliest = (odds: number[]): number => odds.indexOf(Math.max(...odds));

export function softmax(scores: number[]): number[] {
  const most = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - most));
  const sum = total(powers);
  return powers.map((power) => power / sum);
}

/** A classifier's scores begin with the ranks and "none", and go on with the suits and "none". */
export const scoreCount = ranks.length + suits.length + 2;

/** The odds from one or more looks at the same thing. */
export function oddsOf(looks: Float32Array[]): Odds {
  const scores = Array.from(
    { length: scoreCount },
    (_, i) => total(looks.map((look) => look[i] ?? 0)) / looks.length,
  );
  return {
    ranks: softmax(scores.slice(0, ranks.length + 1)).slice(0, -1),
    suits: softmax(scores.slice(ranks.length + 1)).slice(0, -1),
  };
}
