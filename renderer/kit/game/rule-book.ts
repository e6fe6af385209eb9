import { cached } from '../../../engine/lists';
import { ruleBooks } from './catalogue';

/** Its heading and its body are Markdown. Parsing a whole book takes a tenth of a second, so only what is shown is parsed. */
export interface Section {
  /** "B18", if the section is a rule. */
  rule: string | null;
  heading: string;
  body: string;
}

const read = new Map<string, Section[]>();

function sectionOf(text: string): Section {
  // What comes before the first heading is headed by its first paragraph.
  const [heading = ''] = text.split(text.startsWith('#') ? '\n' : '\n\n', 1);
  const rule = heading.match(/^### ([A-Z]\d+) /)?.[1] ?? null;
  return { rule, heading, body: text.slice(heading.length).trim() };
}

/** A rule book without its title, cut at each heading. */
export const readRuleBook = (ruleBook: string): Section[] =>
  cached(read, ruleBook, () =>
    ruleBook
      .replaceAll('\r', '')
      .replace(/^.*\s*/, '')
      .split(/^(?=#+ )/m)
      .filter(Boolean)
      .map(sectionOf),
  );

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

const textOf = (markdown: string): string => markdown.replace(/\*\*[PR]\*\*|[#*_`|]/g, ' ');

export const titleOf = ({ heading }: Section): string => textOf(heading).trim();

/** Whose a rule is, by the marks on its paragraphs. */
export function markOf({ body }: Section): string | null {
  const [published, ruling] = ['**P**', '**R**'].map((mark) => `\n\n${body}`.includes(`\n\n${mark}`));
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
    ...book.filter(({ heading, body }) => hasAll(textOf(`${heading} ${body}`))),
  ];
  return [...new Set(found)].filter(({ heading, body }) => body !== '' || !heading.startsWith('#'));
}
