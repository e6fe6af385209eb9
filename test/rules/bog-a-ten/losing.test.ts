import { expect, test } from 'vitest';
import { cay, chart, gap, northOfExit, spots, stone } from './survey';
import { lagoon, toExit, toIsland, toPoint } from './table';

/** The first crew, down to its hero, is killed by a Tylosaur. */
const eaten = (game, others = '') =>
  game.having({ men: 1 }).withCrewIn('deep').turns(`K 2 ${others}`.trim()).turns('2').turns('K');

/** A Tylosaur takes the last 9 of the first crew's integrity. */
const sunk = (game) =>
  game.having({ integrity: 9 }).withCrewIn('deep').turns('K 2').turns('2 2 2 2').turns('9');

test('B26: a crew that is wiped out returns next turn on its mark, as new, and may move at once', () => {
  const game = lagoon().withCrewIn('island').turns('2 A♦').having({ idol: true, black: 2, integrity: 11 });
  expect(eaten(game).crew()).toMatchObject({
    at: chart.starts[0],
    men: 4,
    integrity: 30,
    tokens: { red: 0, black: 0 },
    idol: false,
    searches: [0, 0, 0, 0, 0],
  });
  expect(game.asked.key).toBe('3/0/move');
});

test('B26: with elimination it is out, and the others play on', () => {
  const game = eaten(lagoon({ crews: 2, elimination: true }), '2');
  expect(game.crew(0).status).toBe('eliminated');
  expect(game.asked.key).toBe('2/1/move');
});

test('B27: at integrity 0 the launch sinks, and the survivors swim 6 with their tokens and idol', () => {
  const game = sunk(lagoon().having({ red: 2, idol: true })).swims(toExit);
  expect(game.lastEvent('sank').swimmers).toBe(4);
  expect(gap(game.crew().at, northOfExit(64))).toBeCloseTo(0);
  expect(game.crew()).toMatchObject({ men: 4, tokens: { red: 2 }, idol: true });
});

test('B27: a course that was set for the launch is swum at 6', () => {
  const game = lagoon().placed('deep').sails(toExit).having({ integrity: 0 }).passesQuietly().moves('keep');
  expect(game.lastEvent('sailed')).toMatchObject({ swimming: true, length: expect.closeTo(6) });
});

test('B27: swimmers fight with knives, and have their guns again ashore', () => {
  const game = sunk(lagoon()).allStay().turns('J 2').turns('8 8 8 8');
  expect(game.lastEvent('fired')).toMatchObject({ firepower: 32, outcome: 'unharmed' });
  game.turns('2').withCrewIn('beach').turns('A♥ 2').turns('8 8 8 8');
  expect(game.lastEvent('fired').firepower).toBe(50);
});

test('B27: swimmers land like a launch, and may swim off again', () => {
  const game = lagoon().having({ integrity: 0 }).placed('shallows').swims(toIsland(cay));
  expect(game.crew().place.on).toBe('beach');
  expect(game.passesQuietly().swims(toPoint(spots.shallows)).crew().place.on).toBe('shallows');
});

test('B27: without swimming a crew is lost with its launch, and no more cards are turned against it', () => {
  const game = lagoon({ swimming: false }).having({ integrity: 9 }).withCrewIn('deep').turns('K K 2');
  expect(game.accepts().turns('2 2 2 2').turns('9').eventsOf('wiped-out')).toHaveLength(1);
  expect(game.asked.key).toBe('2/0/move');
});

test('B27: a crew ashore survives the loss of its launch, but without swimming can only give up', () => {
  const game = lagoon({ swimming: false }).placed('temple beach').having({ integrity: 0, idol: true });
  expect(game.crew()).toMatchObject({ status: 'playing', men: 4 });
  expect(game.refusalOf({ move: 'swim', ...toExit })).toContain('Nobody may swim');
  expect(game.asked.proposal).toEqual({ move: 'give-up' });
});

test.each([false, true])(
  'B28: a crew that gives up sits out the turn and starts again (elimination %s)',
  (elimination) => {
    const game = lagoon({ crews: 2, elimination })
      .having({ red: 3 })
      .placed('island')
      .moves('give-up')
      .allStay();
    expect(game.asked).toMatchObject({ for: 'encounter', seat: 1 });
    expect(game.turns('2').asked.key).toBe('2/0/move');
    expect(game.crew()).toMatchObject({ at: chart.starts[0], men: 4, tokens: { red: 0 } });
  },
);

test('B28: a crew may give up on the stones', () => {
  const game = lagoon({ crews: 2 }).placed(stone(3)).wishes('give-up').passesQuietly();
  expect([game.crew().at, game.eventsOf('straw')]).toEqual([chart.starts[0], []]);
});

test('B28: a crew may abandon its launch and swim, but only with swimming', () => {
  const game = lagoon().placed('deep').swims(toExit);
  expect(game.crew().integrity).toBe(0);
  expect(game.lastEvent('sailed').length).toBeCloseTo(6);
  expect(lagoon({ swimming: false }).refusalOf({ move: 'swim', ...toExit })).toContain('Nobody may swim');
});

test('B29: with elimination, a game with no crew left has no winner', () => {
  const game = eaten(lagoon({ elimination: true }));
  expect(game.outcome.winners).toEqual([]);
  expect(game.asked).toBeUndefined();
});
