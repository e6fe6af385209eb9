import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formations } from '../../../games/derby/rules/pack/formations';
import { presets } from '../../../games/derby/rules/presets';
import { optionsSchema } from '../../../games/derby/rules/setup';
import { rookieProfiles } from '../../../games/derby/rules/teams/rookies';
import { abilities, supportCrew } from '../../../games/derby/rules/teams/team';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

const textsIn = (folder) =>
  readdirSync(new URL(folder, import.meta.url), { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => read(folder + name));

const book = read('../../../games/derby/rulebook.md');
const rules = [...book.matchAll(/^### (D\d+) \S.*\n([^]*?)(?=^##)/gm)].map(([, id, text]) => ({ id, text }));
const ids = rules.map(({ id }) => id);

test('the rule book has a heading for each of D1 to D51, in order, and cites no other rule', () => {
  expect(ids).toEqual(Array.from({ length: 51 }, (_, i) => `D${i + 1}`));
  expect(book.match(/\bD\d+/g).filter((id) => !ids.includes(id))).toEqual([]);
});

test('every paragraph of a rule is marked as published or as a ruling', () => {
  const paragraphs = rules.flatMap(({ text }) => text.trim().split('\n\n'));
  expect(paragraphs.filter((text) => !/^(\*\*[PR]\*\* |\|)/.test(text))).toEqual([]);
});

test('every published paragraph names the part that it comes from', () => {
  const part = '(Eight|Nine|Ten|Fifteen|Sixteen|Seventeen)';
  const named = new RegExp(`^\\*\\*P\\*\\* \\((Part ${part}|Parts ${part} and ${part})\\) `);
  const published = rules.flatMap(({ text }) => text.match(/^\*\*P\*\*.*/gm) ?? []);
  expect(published.length).toBeGreaterThan(20);
  expect(published.filter((text) => !named.test(text))).toEqual([]);
});

const rows = book.split('\n').map((line) => line.split(/ *\| */).slice(1, -1));

test('it opens with the presets, and has Club night on one page', () => {
  const [, opening, page] = book.split('\n## ');
  for (const { name } of Object.values(presets)) expect(opening).toContain(`| ${name} `);
  expect(page).toMatch(/^Club night on one page/);
  expect(page.match(/[\w']+/g).length).toBeLessThan(800);
});

test('both tables of formations give the cells that the rules use', () => {
  for (const { name, cells, blocks } of Object.values(formations)) {
    const [onThePage, inTheRule] = rows.filter((row) => row[1] === name);
    const lanesIn = (row) => cells.flatMap(([back, lane]) => (back === row ? `${lane}` : [])).sort();
    expect(onThePage.slice(2, 4).map((text) => text.match(/\d/g) ?? [])).toEqual([0, 1].map(lanesIn));
    expect(inTheRule.slice(2)).toEqual([
      ...cells.map(([back, lane]) => `${back ? 'Back' : 'Front'}, lane ${lane}`),
      `${blocks}`,
    ]);
  }
});

test('it gives the rookies the attributes that the rules do', () => {
  for (const [post, { soul, speed, strategy, strength }] of Object.entries(rookieProfiles)) {
    const row = rows.find((each) => each.length === 6 && each[0].toLowerCase() === post);
    expect(row.slice(2).map(Number)).toEqual([soul, speed, strategy, strength]);
  }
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
