import { expect, test } from 'vitest';
import { effortOf } from '../../../games/bog-a-ten/bots/efforts';
import { figuresOf, secondShare, summaryOf } from '../../../games/bog-a-ten/bots/figures';
import { exitRadius } from '../../../games/bog-a-ten/rules/chart/chart';
import { cay, northOfExit, stone } from '../../rules/bog-a-ten/survey';
import { clubNight, lagoon, toExit, toIsland } from '../../rules/bog-a-ten/table';

const stepAt = ({ state, asked }, value) => ({
  state,
  question: asked,
  entries: [{ input: { value }, events: [] }],
});
const effortAt = (game, answer) => effortOf(game.referee.staticData, stepAt(game, answer));

const underWay = (game, where) => game.passesQuietly().placed(where);
const sail = (heading, more = {}) => ({ move: 'sail', ...heading, ...more });
const pockets = (tokens) => ({ red: tokens, black: tokens });

test.each([
  ['a first course', () => lagoon(), sail(toExit), 'decision'],
  ['holding a course', () => underWay(lagoon(), northOfExit(70)), sail(toExit), 'accept'],
  ['the pace on a long leg', () => underWay(clubNight(), northOfExit(70)), sail(toExit), 'decision'],
  [
    'full steam on a move that lands anyway',
    () => underWay(clubNight(), 'shallows'),
    sail(toIsland(cay), { hurry: true }),
    'accept',
  ],
  [
    'the last dash',
    () => underWay(clubNight(), northOfExit(exitRadius + 35)).having({ idol: true }),
    sail(toExit, { hurry: true }),
    'accept',
  ],
  ['a second search', () => underWay(clubNight(), 'island'), { move: 'stay' }, 'accept'],
  ['leaving an island', () => underWay(lagoon(), 'island'), { move: 'descend' }, 'decision'],
  [
    'the pace on the stones',
    () => clubNight().placed(stone(4)).having(pockets(1)),
    { move: 'keep' },
    'decision',
  ],
  [
    'a run that is safe',
    () => clubNight().placed(stone(4)).having(pockets(6)),
    { move: 'keep', hurry: true },
    'accept',
  ],
  [
    'keeping a joker from an easy fight',
    () => clubNight({ crews: 2 }).allStay().turns('J 5 2'),
    'keep',
    'accept',
  ],
  ['keeping it from a hard one', () => clubNight({ crews: 2 }).allStay().turns('K 5 2'), 'keep', 'decision'],
  [
    'flight from an island, with no bait',
    () => clubNight().placed('island').allStay().turns('K K 9 9'),
    'flee',
    'accept',
  ],
])('%s is counted as it should be', (_, scene, answer, takes) => {
  expect(effortAt(scene(), answer).takes).toBe(takes);
});

function summaryAfter(game, answers) {
  const steps = answers.map((answer) => {
    const step = stepAt(game, answer);
    game.answers(answer);
    return step;
  });
  return summaryOf({ staticData: game.referee.staticData, steps, ending: game.state });
}

test('orders that are given at once cost the table their time once', () => {
  const orders = summaryAfter(lagoon({ crews: 3 }), Array(3).fill(sail(toExit)));
  expect(orders).toMatchObject({ seconds: 11, decisions: [1, 1, 1] });
});

test('keeping the joker and then fleeing is one decision, which takes the time of two', () => {
  const game = clubNight({ crews: 2 }).allStay().turns('K 5 2');
  expect(summaryAfter(game, ['keep', 'flee'])).toMatchObject({
    seconds: 22,
    decisions: [1, 0],
    waits: [22, 22],
    chosen: { 'person/pass/keep': 1, 'person/react/flee': 1 },
  });
});

test('the figures are medians, but for the mean of the decisions and the counts of games', () => {
  const games = [100, 9, 20, 30].map((turn) => ({
    turn,
    timeCalled: turn === 100,
    seconds: 120 * turn,
    fromBehind: turn < 25,
    decisions: [turn, 1],
    waits: [60 * turn, 60 * turn],
  }));
  expect(figuresOf(games)).toEqual({
    medianTurns: 25,
    timeCalled: 1,
    decisionsPerCrew: 20.4,
    minutes: 50,
    longestWaitMinutes: 25,
    winsFromBehind: 2,
  });
});

test("the second answer's share is of one level's answers to one kind of choice", () => {
  const games = [
    {
      chosen: { 'expert/react/flee': 4, 'expert/react/bait': 1, 'club/react/bait': 50, 'expert/dig/dig': 9 },
    },
    { chosen: { 'expert/react/fight': 3, 'expert/react/flee': 2 } },
  ];
  expect(['react', 'dig', 'run'].map((kind) => secondShare(games, 'expert', kind))).toEqual([0.3, 0, 0]);
});
