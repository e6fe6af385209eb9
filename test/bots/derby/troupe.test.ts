import { expect, test } from 'vitest';
import { derbyBots } from '../../../games/derby/bots';
import { reach } from '../../../games/derby/bots/reach';
import { seeded } from '../../../engine/random';
import { bout } from '../../rules/derby/rink';
import { playOut, refereeFor } from './play-out';

const { choices, figures } = derbyBots;

test('a trial seats two bots with dealt hands, for halves of four jams unless told otherwise', () => {
  expect(choices({ bots: ['novice'], flags: {} })).toMatchObject({
    sides: Array(2).fill({ player: 'novice', cards: 'dealt' }),
    options: { halfLength: { jams: 4 } },
  });
  expect(choices({ bots: ['novice', 'random'], flags: { 'half-jams': '9' } })).toMatchObject({
    sides: [{ player: 'novice' }, { player: 'random' }],
    options: { halfLength: { jams: 9 } },
  });
});

test('a trial that cannot be staged is refused', () => {
  expect(choices({ bots: ['novice'], flags: { 'half-jams': '3' } }).refused).toContain('2, 4 or 9');
  expect(choices({ bots: ['novice', 'novice', 'random'], flags: {} }).refused).toContain('3 bots');
});

test("the figures are means over jams, with both teams' points together", () => {
  const jam = (points, rounds, blocks) => ({ points, rounds, blocks });
  const ending = (...results) => ({ ...bout().state, results });
  const endings = [
    ending(jam([4, 2], 3, 5), jam([0, 0], 8, 1), jam([0, 4], 4, 2)),
    ending(jam([2, 0], 3, 0)),
  ];
  expect(figures(endings.map((each) => derbyBots.summary({ steps: [], ending: each })))).toMatchObject({
    jams: 4,
    pointsPerJam: 3,
    roundsPerJam: 4.5,
    blocksPerJam: 2,
    scorelessShare: 0.25,
  });
});

test('a formation is one activation, and the minutes add decisions and turned cards to the activations', () => {
  const { state } = bout();
  const scored = (...scores) => ({ ...state, coaches: scores.map((score) => ({ ledger: { score } })) });
  const step = (purpose, types, then = state) => ({
    state: then,
    question: { for: purpose, seat: 0 },
    entries: [{ events: types.map((type) => ({ type })) }],
  });
  const steps = [
    step('pace', ['formed', 'formed']),
    step('play', ['speed', 'strategy'], scored(4, 0)),
    step('block', []),
    step('foul-card', ['foul']),
  ];
  const summary = (...scores) => derbyBots.summary({ steps, ending: scored(...scores) });
  expect(summary(4, 5)).toMatchObject({ activations: 3, fouls: 1, seconds: 3 * 15 + 11 + 4, leadChanges: 1 });
  expect(summary(4, 4).leadChanges).toBe(0);
});

test('the same seed gives the same bout, and another seed another', () => {
  const ending = (seed) => playOut(refereeFor('novice', 0, 'club-night'), seed).state;
  expect(ending('a')).toEqual(ending('a'));
  expect(ending('a')).not.toEqual(ending('b'));
});

test('a broken invariant stops a bout', () => {
  const referee = refereeFor('novice', 0);
  function apply(...given) {
    const step = referee.apply(...given);
    step.state.coaches[0].deck.stock.pop();
    return step;
  }
  expect(() => playOut({ ...referee, apply }, 'broken')).toThrow('a deck has 52 cards');
});

test('reach caps both cards, and counts segments round the lap', () => {
  const launch = { segment: 33, lane: 6, thrust: 2, speedCard: 13, strategyCard: 13, speed: 2, strategy: 2 };
  expect(reach(launch)).toEqual([
    [3, 4],
    [3, 5],
    [3, 6],
  ]);
});

test('reach takes in red and yellow marks', () => {
  const launch = { segment: 9, lane: 2, thrust: 1, speedCard: 4, strategyCard: 1, speed: 8, strategy: 8 };
  expect(reach(launch)).toEqual([
    [13, 1],
    [13, 3],
    [14, 1],
    [14, 2],
    [14, 3],
  ]);
  expect(reach({ ...launch, segment: 8, lane: 3, speedCard: 2 })).toEqual([
    [10, 2],
    [10, 3],
    [10, 4],
  ]);
});

test('a random bot lines up a short team', () => {
  const game = bout().inForm('CDEFGHIJKL', { penalties: 7 });
  const seen = { staticData: game.referee.staticData, view: game.view(0), question: game.asked };
  for (let seed = 0; seed < 10; seed++)
    expect(game.refusalOf(derbyBots.levels.random.decide(seen, seeded(seed)))).toBeUndefined();
});
