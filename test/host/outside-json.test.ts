import { expect, test } from 'vitest';
import { parseJson } from '../../host/server/json';
import { tidied } from '../../games/derby/rules/sheet/text';

const parse = (text, ...limit) => parseJson(Buffer.from(text), 'That', ...limit);

test('brackets, commas and quotes within a text count for nothing', () => {
  const texts = ['', '\\', '"' + '[,'.repeat(100)];
  expect(parse(JSON.stringify(texts), 3)).toEqual({ json: texts });
  expect(parse(JSON.stringify(texts), 2).refused).toBe('That holds too much: 2 values is the most.');
});

test('direction overrides are dropped however they are spelt, and the rest of a name is kept', () => {
  const kept = 'طاقم\u200f 👩\u200d🚀';
  expect(parse(`["a\u202eb\\u2067c\\u202D", "\\\\u202e", "${kept}"]`).json).toEqual(['abc', '\\u202e', kept]);
  expect(tidied('a\u202eb\u2067c')).toBe('abc');
});
