import { isRefusal, type Refusal } from '../../../../engine/refusal';
import { refuse } from '../refusals';
import { type Ability, abilitySchema, mostNumberLength } from '../teams/team';
import { quoted } from './places';
import { keyOf, tidied, unguarded } from './text';

export const isBlank = (cell: string): boolean => /^([-–—]*|none|n\/a)$/i.test(tidied(cell));

export function nameIn(cell: string): string | Refusal {
  const name = unguarded(tidied(cell));
  return name.length > 60 ? refuse('nameTooLong', quoted(name)) : name;
}

/** A skater's number is text, since 04 and 4 are two skaters. A spreadsheet keeps the zero of '04 and of ="04". */
export function numberIn(cell: string): string | Refusal {
  const text = unguarded(tidied(cell).replace(/^(?:="(.*)"$|['#] ?(?=\d))/, '$1'));
  if (isBlank(text)) return '';
  return text.length > mostNumberLength ? refuse('numberTooLong', quoted(text), mostNumberLength) : text;
}

export const isFigure = (cell: string): boolean => /^['#]? ?\d[\d.,]*$/.test(tidied(cell));

/** Any whole number can be read. Whether it can be bought is a matter for the rules. */
export function attributeIn(cell: string): number | Refusal {
  const text = tidied(cell).normalize('NFKC');
  if (/^j(ack)?$/i.test(text)) return 11;
  const value = /^\+?\d+([.,]\d+)?(e[+-]?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : NaN;
  if (Number.isInteger(value) && value < 100) return value;
  return refuse('notAnAttribute', text && quoted(text));
}

export const partsOf = (cell: string) =>
  isBlank(cell) ? [] : cell.split(/[,;/\n&+|]|\band\b/i).filter((part) => !isBlank(part));

export const among = <Word extends string>(words: Word[], text: string) =>
  words.find((word) => keyOf(word) === keyOf(text));

export function abilitiesIn(cell: string): Ability[] | Refusal {
  const found: Ability[] = [];
  for (const part of partsOf(cell)) {
    const ability = among(abilitySchema.options, part);
    if (!ability) return refuse('notAnAbility', quoted(part), abilitySchema.options.join(', '));
    found.push(ability);
  }
  return found;
}

export function holdsAbilities(cell: string): boolean {
  const found = abilitiesIn(cell);
  return !isRefusal(found) && found.length > 0;
}
