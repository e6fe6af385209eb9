import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bogATenBots } from '../../games/bog-a-ten/bots';
import { derbyBots } from '../../games/derby/bots';
import { Loop } from '../../engine/loop';
import { begin } from '../../engine/position';
import { markOf, search, readRuleBook } from '../../renderer/kit/game/rule-book';
import { presets } from '../../games/bog-a-ten/rules/options';
import { promptFor as lagoonPrompt } from '../../games/bog-a-ten/rules/words/prompt';
import { promptFor as rinkPrompt } from '../../games/derby/rules/words/prompt';
import { refereeFor as lagoon } from '../bots/bog-a-ten/play-out';
import { refereeFor as rink } from '../bots/derby/play-out';

const bookOf = (game) =>
  readRuleBook(readFileSync(new URL(`../../games/${game}/rulebook.md`, import.meta.url), 'utf8'));
const [bogATen, derby] = ['bog-a-ten', 'derby'].map(bookOf);
const found = (query) => search(bogATen, query).map(({ rule }) => rule);
const mark = (book, rule) => {
  const section = book.find((each) => each.rule === rule);
  return section && markOf(section);
};

test('a number finds its rule first, and then those that cite it', () => {
  for (const query of ['B14', 'b 14', '14', 'rule 14']) expect(found(query)[0]).toBe('B14');
  expect(found('B14')).toContain('B5');
  expect(found('B1')).not.toContain('B18');
});

test('words are found by their starts, all of them, and in headings first', () => {
  expect(found('TENTAC')[0]).toBe('B16');
  expect(found('straw trap')).toEqual(['B24', 'B51']);
  expect(found('(trap*')).toEqual(found('trap'));
  expect(found('entacle')).toEqual([]);
});

test('a rule is published, ours, or both', () => {
  expect(['B19', 'B20', 'B18'].map((rule) => mark(bogATen, rule))).toEqual([
    'published',
    'our ruling',
    'published, with our ruling',
  ]);
});

/** The rules that the prompts and events of a game among bots name. */
function rulesNamed(referee, { levels }, promptOf) {
  const loop = new Loop(referee, { dealer: 'book', bots: 'book' }, levels);
  const named = new Set();
  let progress = begin(referee);
  for (let answers = 0, question; answers < 400; answers++) {
    const { position, entries } = progress;
    for (const { rule } of entries.flatMap(({ events }) => events)) named.add(rule);
    if (!(question = loop.unattended(position.state))) break;
    named.add(promptOf(referee.staticData, position.state, question).rule);
    progress = loop.playUnattended(position, question);
  }
  return [...named];
}

test('every prompt and event of a seeded game of each title opens a marked rule', () => {
  const everything = lagoon({ bots: ['novice'], crews: 4 }, presets.everything.options);
  const inBout = (staticData, state, question) => rinkPrompt({ ...staticData, state }, question);
  for (const [book, named] of [
    [bogATen, rulesNamed(everything, bogATenBots, lagoonPrompt)],
    [derby, rulesNamed(rink('novice', 0), derbyBots, inBout)],
  ]) {
    expect(named.length).toBeGreaterThan(10);
    expect(named.filter((rule) => !mark(book, rule))).toEqual([]);
  }
});
