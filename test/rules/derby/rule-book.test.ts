import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { optionsSchema } from '../../../games/derby/rules/setup';
import { abilities, supportCrew } from '../../../games/derby/rules/teams/team';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

const textsIn = (folder) =>
  readdirSync(new URL(folder, import.meta.url), { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => read(folder + name));

const book = read('../../../games/derby/rulebook.md');
const rules = [...book.matchAll(/^### (D\d+) \S.*\n([^]*?)(?=^##)/gm)].map(([, id, text]) => ({ id, text }));
const ids = rules.map(({ id }) => id);

test('the rule book has a heading for each of D1 to D34, in order, and cites no other rule', () => {
  expect(ids).toEqual(Array.from({ length: 34 }, (_, i) => `D${i + 1}`));
  expect(book.match(/\bD\d+/g).filter((id) => !ids.includes(id))).toEqual([]);
});

test('every paragraph of a rule is marked as published or as a ruling', () => {
  const paragraphs = rules.flatMap(({ text }) => text.trim().split('\n\n'));
  expect(paragraphs.filter((text) => !/^(\*\*[PR]\*\* |\|)/.test(text))).toEqual([]);
});

test('it has no HTML, links or images, which the app does not show', () => {
  expect(book).not.toMatch(/<|\]\(|https?:/);
});

test('it lists every ability at its cost, and all the support crew', () => {
  for (const [name, { cost }] of Object.entries(abilities))
    expect(book).toMatch(new RegExp(`\\| ${name} +\\| ${cost} `));
  for (const name of Object.keys(supportCrew)) expect(book).toContain(`| ${name} `);
});

test('it ends with every option', () => {
  const [, options] = book.split('\n## Options\n');
  expect(options).not.toMatch(/^#/m);
  for (const option of Object.keys(optionsSchema.shape)) expect(options).toContain(`\`${option}\``);
});

test('every rule that an event or a prompt can name has a heading', () => {
  const named = textsIn('../../../games/derby/rules/').flatMap(
    (text) => text.match(/(?<=')D\d+(?=')/g) ?? [],
  );
  expect(named).toContain('D24');
  expect(named.filter((id) => !ids.includes(id))).toEqual([]);
});

test('every rule has a test named after it', () => {
  const tested = textsIn('./').flatMap((text) => text.match(/(?<=\(\s*['"])D\d+(?=: )/g) ?? []);
  expect(ids.filter((id) => !tested.includes(id))).toEqual([]);
});
