import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { assertDefined } from './refusal';

export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
  between(low: number, high: number): number;
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
}

/** Spreads a text over one word of the generator's state. Stored games rely on this never changing. */
function word(text: string, salt: number): number {
  let hash = salt;
  for (let i = 0; i < text.length; i++) {
    hash = Math.imul(hash ^ text.charCodeAt(i), 0x85ebca6b);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

const salts = [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x452821e6];

function shuffled<T>(items: readonly T[], below: Random['below']): T[];
function shuffled(items: readonly unknown[], below: Random['below']): unknown[] {
  const result = items.slice();
  for (let i = 0; i < items.length; i++) {
    const place = below(i + 1);
    result[i] = result[place];
    result[place] = items[i];
  }
  return result;
}

/** The same parts give the same numbers on any machine. */
export function seeded(...parts: (string | number)[]): Random {
  const text = parts.join('\n');
  const generator = xoroshiro128plusFromState(salts.map((salt) => word(text, salt)));
  const below = (bound: number) => uniformInt(generator, 0, bound - 1);
  return {
    below,
    between: (low, high) => low + (high - low) * uniformFloat64(generator),
    pick: (items) => assertDefined(items[below(items.length)], 'something to pick'),
    shuffled: (items) => shuffled(items, below),
  };
}
