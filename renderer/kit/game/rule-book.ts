import { lexer, type Token } from 'marked';
import { ruleBooks } from './catalogue';

export interface Section {
  /** "B18", if the section is a rule. */
  rule: string | null;
  /** Its heading, and then its text. */
  tokens: Token[];
}

const read = new Map<string, Section[]>();

/** A rule book without its title, cut at each heading. */
export function readRuleBook(ruleBook: string): Section[] {
  const known = read.get(ruleBook);
  if (known) return known;
  const sections: Section[] = [];
  read.set(ruleBook, sections);
  for (const token of lexer(ruleBook).slice(1)) {
    if (token.type === 'space' && sections.length === 0) continue;
    if (token.type === 'heading' || sections.length === 0)
      sections.push({ rule: token.raw.match(/^### ([A-Z]\d+) /)?.[1] ?? null, tokens: [] });
    sections.at(-1)?.tokens.push(token);
  }
  return sections;
}

/** A game's rule book. It is reactive, and empty until the book has been downloaded. */
export const sectionsOf = (kind: string): Section[] => readRuleBook(ruleBooks.get(kind) ?? '');

/** Each game's rules have a letter of their own, so a number is in one of these games' books at most. */
export function findRule(rule: string, kinds: string[]) {
  for (const kind of kinds) {
    const section = sectionsOf(kind).find((each) => each.rule === rule);
    if (section) return { kind, section };
  }
  return undefined;
}

const textOf = (tokens: Token[]): string =>
  tokens
    .map(({ raw }) => raw)
    .join('')
    .replace(/\*\*[PR]\*\*|[#*_`|]/g, ' ');

export const titleOf = ({ tokens }: Section): string => textOf(tokens.slice(0, 1)).trim();

/** Whose a rule is, by the marks on its paragraphs. */
export function markOf({ tokens }: Section): string | null {
  const [published, ruling] = ['**P**', '**R**'].map((mark) =>
    tokens.some(({ raw }) => raw.startsWith(mark)),
  );
  if (published) return ruling ? 'published, with our ruling' : 'published';
  return ruling ? 'our ruling' : null;
}

export const wordsOf = (query: string): string[] => query.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** A word is found at the start of a word. One that ends in a digit must be whole, so that B1 is not B18. */
export const patternFor = (word: string): string => `\\b${word}${/\d$/.test(word) ? '\\b' : ''}`;

/** The sections that have every word: a rule by its number first, then those with the words in their heading. */
export function search(book: Section[], query: string): Section[] {
  const words = wordsOf(query);
  const patterns = words.map((word) => new RegExp(patternFor(word), 'i'));
  const number = words.join('').replace(/^rule/, '');
  const hasAll = (text: string) => patterns.every((pattern) => pattern.test(text));
  const found = [
    ...book.filter(({ rule }) => rule?.toLowerCase() === number || rule?.slice(1) === number),
    ...book.filter((section) => hasAll(titleOf(section))),
    ...book.filter(({ tokens }) => hasAll(textOf(tokens))),
  ];
  return [...new Set(found)].filter(({ tokens }) =>
    tokens.some(({ type }) => !['heading', 'space'].includes(type)),
  );
}
