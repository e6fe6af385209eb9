import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { presets } from '../../../games/bog-a-ten/rules/options';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

const textsIn = (folder) =>
  readdirSync(new URL(folder, import.meta.url), { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => read(folder + name));

const book = read('../../../games/bog-a-ten/rulebook.md');
const rules = [...book.matchAll(/^### (B\d+) \S.*\n([^]*?)(?=^##)/gm)].map(([, id, text]) => ({ id, text }));
const ids = rules.map(({ id }) => id);
const everyRule = Array.from({ length: 68 }, (_, i) => `B${i + 1}`);

test('the rule book has a heading for each of B1 to B68, in order, and cites no other rule', () => {
  expect(ids).toEqual(everyRule);
  expect(book.match(/\bB\d+/g).filter((id) => !ids.includes(id))).toEqual([]);
});

test('every paragraph of a rule is marked as published or as a ruling', () => {
  const paragraphs = rules.flatMap(({ text }) => text.trim().split('\n\n'));
  expect(paragraphs.filter((text) => !/^(\*\*[PR]\*\* |\||- |1\. )/.test(text))).toEqual([]);
});

test('it has no HTML, links or images, which the app does not show', () => {
  expect(book).not.toMatch(/<|\]\(|https?:/);
});

test('it ends with every option and preset', () => {
  const [, options] = book.split('\n## Options\n');
  expect(options).not.toMatch(/^#/m);
  for (const option of Object.keys(presets.classic.options)) expect(options).toContain(`\`${option}\``);
  for (const { name } of Object.values(presets)) expect(options).toContain(name);
});

test('every rule that an event or a prompt can name has a heading', () => {
  const named = textsIn('../../../games/bog-a-ten/rules/').flatMap(
    (text) => text.match(/(?<=')B\d+(?=')/g) ?? [],
  );
  expect(named).toContain('B18');
  expect(named.filter((id) => !ids.includes(id))).toEqual([]);
});

test('the lines of the log that name the rule "House" have a heading to open', () => {
  expect(book).toMatch(/^### House rules$/m);
});

test('each of B1 to B68 has a test named after it', () => {
  const tested = textsIn('./').flatMap((text) => text.match(/(?<=\(\s*['"])B\d+(?=: )/g) ?? []);
  expect(everyRule.filter((id) => !tested.includes(id))).toEqual([]);
});
