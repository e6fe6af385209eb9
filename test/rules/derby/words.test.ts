import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { derbyBots } from '../../../games/derby/bots';
import { Loop } from '../../../engine/loop';
import { playOut } from '../../../host/workers/play-out';
import { derby } from '../../../games/derby/rules';
import { shippedTeams } from '../../../games/derby/rules/setup';
import { narrate } from '../../../games/derby/rules/words/narrate';
import { promptFor } from '../../../games/derby/rules/words/prompt';
import { card } from './rink';

const book = readFileSync(new URL('../../../games/derby/rulebook.md', import.meta.url), 'utf8');
const broken = /undefined|null|NaN|\[object| {2}|^\W*$/;

test.each([
  ['full', 13],
  ['club-night', 9],
  ['rookie', 6],
])(
  'every event and every question of some %s bouts can be put in words, from public facts alone',
  (preset, kinds) => {
    const purposes = new Set();
    for (const [seed, player] of ['random', 'random', 'novice', 'novice'].entries()) {
      const sides = [seed, (seed + 1) % 4].map((team) => ({
        team: shippedTeams[team],
        player,
        cards: 'dealt',
      }));
      const referee = derby.referee(derby.setUp({ sides, options: { preset, halfLength: { jams: 2 } } }));
      const loop = new Loop(referee, { dealer: `words ${seed}`, bots: `words ${seed}` }, derbyBots.levels);
      const said = [];
      playOut(loop, { bots: derbyBots }, ({ position: { state }, entries }) => {
        said.push(
          ...entries.flatMap(({ events }) => events.map((event) => narrate(referee.staticData, event))),
        );
        for (const question of referee.questions(state)) {
          const bout = { ...referee.staticData, state: referee.show.state(state, { seats: [] }) };
          const { who, action, why, rule } = promptFor(bout, referee.show.question(question, { seats: [] }));
          said.push(who, action, why, book.includes(`### ${rule} `) ? rule : 'undefined rule');
          purposes.add(question.for);
        }
      });
      expect(said.filter((text) => broken.test(text))).toEqual([]);
    }
    expect(purposes.size).toBeGreaterThanOrEqual(kinds);
  },
);

test('a block is told with its sums', () => {
  const staticData = { teams: shippedTeams.slice(0, 2) };
  const blocked = { type: 'blocked', seat: 0, member: 2, mover: 4, force: 8, brace: 6, wild: false };
  expect(narrate(staticData, { ...blocked, result: 'down' })).toBe(
    'Force 8 beats brace 6: Candy knocks Zsa Zsa down!',
  );
  expect(narrate(staticData, { ...blocked, force: 6, result: 'jostled' })).toBe(
    'Force 6 does not beat brace 6: Candy only jostles Zsa Zsa.',
  );
});

test.each([
  ['Eagles', "The Eagles' cards"],
  ['Fury', "The Fury's cards"],
])('what belongs to the %s is "%s"', (short, words) => {
  const sides = shippedTeams.slice(0, 2).map((team) => ({ team }));
  const { staticData } = derby.referee(derby.setUp({ sides }));
  const teams = staticData.teams.map((team) => ({ ...team, short }));
  expect(narrate({ ...staticData, teams }, { type: 'redealt', seat: 0, rule: null })).toContain(words);
});

test.each([
  ['rookie', 'deck'],
  ['full', "Eagles' deck"],
])('D41: in a %s bout it is "the %s" that runs out, or has a card too many', (preset, deck) => {
  const sides = shippedTeams.slice(0, 2).map((team) => ({ team }));
  const { staticData } = derby.referee(derby.setUp({ sides, options: { preset } }));
  const told = (event) => narrate(staticData, { seat: 0, rule: 'D11', ...event });
  expect(told({ type: 'remade' })).toContain(`The ${deck} has run out`);
  expect(told({ type: 'odd-card', card: card('5♠') })).toContain(`than the ${deck} holds`);
});
