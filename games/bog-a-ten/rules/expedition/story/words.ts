import { listed } from '../../../../../engine/words';
import type { Beast } from '../../night/relics';
import { creatures } from '../../wildlife/creatures';
import { some } from '../../words/phrases';
import type { Grave } from '../company';

/** A lagoon's name in the middle of a sentence. */
export const place = (lagoon: string): string => lagoon.replace(/^The /, 'the ');

export const kindOf = ({ creature }: Beast): string => some(creatures[creature]);

/** What killed several men. */
export const causeOfMany = (to: string): string => (to === 'a temple trap' ? "the temple's traps" : to);

/** "Binns and Clegg to a temple trap, and Fogg to the sea". */
export function lossesInWords(graves: Grave[]): string {
  const byCause = [...new Set(graves.map(({ to }) => to))].map((to) => {
    const own = graves.filter((grave) => grave.to === to);
    const cause = to === null ? 'the closing lagoon' : own.length > 1 ? causeOfMany(to) : to;
    return `${listed(own.map(({ man }) => man.name))} to ${cause}`;
  });
  return byCause.length > 1 ? `${byCause.slice(0, -1).join(', ')}, and ${byCause.at(-1)}` : byCause.join('');
}
