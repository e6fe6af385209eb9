import { lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { type FunctionalComponent, h, type VNodeChild } from 'vue';
import { cached } from '../../../engine/lists';

const marks: Record<string, string | undefined> = { P: 'Published', R: 'Our ruling' };

/** The lexer's type also allows for extensions, and none is in use. */
const isBuiltIn = (token: Token): token is MarkedToken => token.type !== 'html';

/** Draws a run of plain text. */
type Words = (text: string) => VNodeChild;

const all = (words: Words, tokens: Token[] = []): VNodeChild[] =>
  tokens.filter(isBuiltIn).map((token) => draw(token, words));

const cells = (tag: 'th' | 'td', row: Tokens.TableCell[], words: Words) =>
  h(
    'tr',
    row.map((cell) => h(tag, all(words, cell.tokens))),
  );

function draw(token: MarkedToken, words: Words): VNodeChild {
  switch (token.type) {
    case 'heading':
      return h('h3', { class: `level-${token.depth}` }, all(words, token.tokens));
    case 'paragraph':
      return h('p', all(words, token.tokens));
    case 'list':
      return h(
        token.ordered ? 'ol' : 'ul',
        token.items.map((item) => h('li', all(words, item.tokens))),
      );
    case 'table':
      return h('table', [
        h('thead', cells('th', token.header, words)),
        h(
          'tbody',
          token.rows.map((row) => cells('td', row, words)),
        ),
      ]);
    case 'strong': {
      const mark = marks[token.text];
      return mark
        ? h('span', { class: ['mark', token.text] }, `${token.text} · ${mark}`)
        : h('b', all(words, token.tokens));
    }
    case 'em':
      return h('em', all(words, token.tokens));
    case 'codespan':
      return h('code', token.text);
    case 'text':
      return token.tokens ? all(words, token.tokens) : words(token.text);
    default:
      return 'text' in token ? token.text : null;
  }
}

const parsed = new Map<string, Token[]>();

/** Draws the rule books' Markdown as elements, so that no text is ever taken for HTML. */
export const MarkdownText: FunctionalComponent<{ text: string; words?: Words }> = ({
  text,
  words = String,
}) =>
  all(
    words,
    cached(parsed, text, () => lexer(text)),
  );
MarkdownText.props = ['text', 'words'];
