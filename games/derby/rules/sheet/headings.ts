import { attributes } from '../teams/team';
import { keyOf } from './text';

const derbyName = /^(skaters?|players?|roller)?(derby|skate|skating)(names?|alias|nickname)$|^derby$/;
/** As a form asks for it, "What is your derby name?", or mistyped. */
const likeDerbyName =
  /^(?!.*(team|league|legal|nonderby|pronounc|pronunc|phonetic)).*(derby.*n[ao]m|n[ao]m.*derby|skat(e|ing)name)|^d[beiruy]{3,5}n[aem]{2,4}s?$/;
const alias =
  /^(skaters?|track|stage|roller|roster|jersey)names?$|^(alias|aka|nick|nickname|moniker|pseudonym)$/;
const plainName = /^(names?|skaters?)$/;
const playerName = /^(players?|members?)(names?)?$/;
const legalName = /legal|^(real|full|first|last|given|family|birth|government|civilian|sur|fore)(names?)?$/;
const number = '(numbers?|no|nr|num|n)';

/** In the order that they are written. Of a field's `words`, an earlier one is preferred to a later. */
export const headings = {
  number: {
    heading: 'Number',
    words: [
      new RegExp(`^(skaters?|derby|skate|jersey|shirt|uniform|roster|players?|squad)${number}$|^jersey$`),
      /^(numbers?|num)$/,
      /^(no|nr|n|hash)$/,
    ],
  },
  name: { heading: 'Name', words: [derbyName, likeDerbyName, alias, plainName, playerName] },
  role: { heading: 'Role', words: [/^role$/, /^(roles|(primary|main|preferred)?positions?|pos)$/] },
  soul: { heading: 'Soul', words: [/^soul$/] },
  speed: { heading: 'Speed', words: [/^speed$/, /^spd$/] },
  strategy: { heading: 'Strategy', words: [/^strategy$/, /^(stgy|strat)$/] },
  strength: { heading: 'Strength', words: [/^strength$/, /^str$/] },
  abilities: { heading: 'Abilities', words: [/^abilities$/, /^(special)?abilit(y|ies)$/] },
  team: {
    heading: 'Team',
    words: [/^team$/, /^teamname$/, /^(teams|hometeam|squad|side|club)$/, /^teamid$/],
  },
  short: { heading: 'Team short name', words: [/^teamshortname$/] },
  colour: { heading: 'Team colour', words: [/^teamcolou?r$/] },
};
export type Field = keyof typeof headings;

export const needed: Field[] = ['name', ...attributes];
export const fields: Field[] = [
  'number',
  'name',
  'role',
  ...attributes,
  'abilities',
  'team',
  'short',
  'colour',
];

/** A remark in brackets, as in "Speed (5–11)", is no part of a heading, unless it says which name is meant. */
export function headingKey(cell: string): string {
  const text = cell.slice(0, 100).normalize('NFKC').replace('(#)', '#');
  const key = keyOf(
    text
      .replace(/\(.*\)|\[.*\]/, '')
      .replace(/^\s*#\s*$/, 'hash')
      .replace('#', 'number'),
  );
  const remark = plainName.test(key) && /\b(derby|skate|legal|real)\b/i.exec(text)?.[1];
  return remark ? `${remark.toLowerCase()}name` : key;
}

export const isHeadingOf = (field: Field, key: string): boolean =>
  headings[field].words.some((words) => words.test(key));

export const isLegalName = (key: string): boolean => legalName.test(key);

export function isAboutName(heading: string): boolean {
  const key = headingKey(heading);
  return isHeadingOf('name', key) || isLegalName(key);
}

/** The columns that may hold legal names where another holds derby names. They are never read, nor offered. */
export function privatePlaces(keys: string[]): number[] {
  const hasDerbyNames = keys.some((key) => derbyName.test(key) || likeDerbyName.test(key));
  if (!hasDerbyNames && !keys.some((key) => alias.test(key))) return [];
  const isPrivate = (key: string) =>
    isLegalName(key) || (hasDerbyNames && (/^names?$/.test(key) || playerName.test(key)));
  return keys.flatMap((key, i) => (isPrivate(key) ? i : []));
}
