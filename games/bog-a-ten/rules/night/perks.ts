import { z } from 'zod';
import { count } from '../../../../engine/words';

const perkSchema = z.enum([
  'speed',
  'swimming',
  'armour',
  'rifles',
  'ownRifle',
  'quietAfloat',
  'quietAshore',
  'finds',
  'shortcut',
  'tokens',
  'jokers',
]);
export type Perk = z.infer<typeof perkSchema>;

/** B55: the numbers by which a crew departs from the usual rules. Those of its twist, its gear and its men add up. */
export const perksSchema = z.partialRecord(perkSchema, z.int());
export type Perks = z.infer<typeof perksSchema>;

/** B55: an ace always finds a crew, and the idol's stone is always to be crossed. */
export const mostOf: Perks = { quietAfloat: 3, quietAshore: 3, shortcut: 4 };

const [more, less] = [(n: number) => `${n} more`, (n: number) => `${-n} less`];
const signed = (n: number) => (n > 0 ? `+${n}` : `−${-n}`);
const pictures = (n: number) => ['Jacks', 'Jacks and queens'][n - 1] ?? 'Jacks, queens and kings';

const sentences: Record<Perk, (n: number) => string> = {
  speed: (n) => `Sail ${n > 0 ? `${n} further` : less(n)}.`,
  swimming: (n) => `Swim ${n > 0 ? `${n} further` : less(n)}.`,
  armour: (n) => `Creatures do ${n > 0 ? less(-n) : more(-n)} damage.`,
  rifles: (n) => `Every rifle is ${signed(n)}.`,
  ownRifle: (n) => `His rifle is ${signed(n)}.`,
  quietAfloat: (n) => `${pictures(n)} bring nothing in water.`,
  quietAshore: (n) => `${pictures(n)} bring nothing on land.`,
  finds: (n) => `Each search finds ${count(n, 'more token')}.`,
  shortcut: (n) => `Enter the temple at stone ${n + 1}.`,
  tokens: (n) => `Set out with ${count(n, 'token')} of each colour.`,
  jokers: (n) => `Set out with ${count(n, 'extra joker')}.`,
};

/** "Sail 8 further. Creatures do 3 more damage." */
export const perksInWords = (perks: Perks): string =>
  perkSchema.options.flatMap((perk) => (perks[perk] ? sentences[perk](perks[perk]) : [])).join(' ');
