import { type FunctionalComponent, h, type VNodeChild } from 'vue';
import { patternFor } from '../../../kit/game/rule-book';
import { MarkdownText } from '../../../kit/widgets/MarkdownText';

interface Props {
  markdown: string;
  /** The words to highlight. */
  found: string[];
  /** The rules that are linked, wherever they are named. */
  links: string[];
}

/** Cuts a text at a pattern, and draws the matches one way and the rest another. */
const cut = (text: string, pattern: RegExp, match: (text: string) => VNodeChild, rest: typeof match) =>
  text.split(pattern).map((part, i) => (i % 2 === 1 ? match(part) : rest(part)));

/** A rule book's text, with a search's words marked and other rules a click away. */
export const RuleText: FunctionalComponent<Props, { follow: [rule: string] }> = (
  { markdown, found, links },
  { emit },
) => {
  const sought = new RegExp(`(${found.map(patternFor).join('|')})`, 'i');
  const marked = (text: string): VNodeChild =>
    found.length > 0 ? cut(text, sought, (match) => h('mark', match), String) : text;
  const link = (rule: string): VNodeChild =>
    links.includes(rule)
      ? h('button', { class: 'bare cited', onClick: () => emit('follow', rule) }, [marked(rule)])
      : marked(rule);
  return h(MarkdownText, {
    text: markdown,
    words: (text: string) => cut(text, /\b([A-Z]\d+)\b/, link, marked),
  });
};
RuleText.props = ['markdown', 'found', 'links'];
RuleText.emits = ['follow'];
