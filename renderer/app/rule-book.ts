import { lexer, type Token } from 'marked';

export interface Section {
  /** "B18", if the section is a rule. */
  rule: string | null;
  /** Its heading, and then its text. */
  tokens: Token[];
}

/** A rule book without its title, cut at each heading. */
export function sectionsOf(ruleBook: string): Section[] {
  const sections: Section[] = [];
  for (const token of lexer(ruleBook).slice(1)) {
    if (token.type === 'heading' || sections.length === 0)
      sections.push({ rule: token.raw.match(/^### ([A-Z]\d+) /)?.[1] ?? null, tokens: [] });
    sections.at(-1)?.tokens.push(token);
  }
  return sections;
}
