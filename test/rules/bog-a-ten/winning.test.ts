import { expect, test } from 'vitest';
import { chart, gap, northOfExit, stone } from './survey';
import { lagoon, toExit, toPoint } from './table';

/** Each crew has an idol and what is given, and they all sail out together. */
function race(...holdings) {
  const game = lagoon({ crews: holdings.length });
  for (const [seat, set] of holdings.entries())
    game.having({ idol: true, ...set }, seat).placed(northOfExit(12), seat);
  while (game.asked) game.sails(toExit);
  return game.outcome;
}

function placesOnTime(...holdings) {
  const game = lagoon({ crews: holdings.length });
  for (const [seat, set] of holdings.entries()) game.having(set, seat);
  return game.umpire('call-time').outcome.places;
}

test('B29: a crew with an idol wins on touching the exit, 10 from its middle', () => {
  const from = (distance) => lagoon().having({ idol: true }).placed(northOfExit(distance)).sails(toExit);
  expect(from(40).outcome).toEqual({ winners: [0], places: [1] });
  expect(from(40.1).outcome).toBeNull();
});

test('B29: it leaves as soon as its route touches the exit, even on the way elsewhere', () => {
  const game = lagoon()
    .having({ idol: true })
    .placed(northOfExit(14))
    .sails(toPoint(northOfExit(-14)));
  expect(game.outcome.winners).toEqual([0]);
  expect(gap(game.crew().at, chart.exit)).toBeCloseTo(10);
});

test('B29: swimmers can leave too', () => {
  const game = lagoon().having({ idol: true, integrity: 0 }).placed(northOfExit(15)).swims(toExit);
  expect(game.outcome.winners).toEqual([0]);
});

test('B29: without an idol the exit does nothing', () => {
  const game = lagoon().placed(northOfExit(14)).sails(toExit);
  expect(game.crew()).toMatchObject({ status: 'playing', at: chart.exit });
  expect(game.asked.for).toBe('encounter');
});

test('B29: the game ends with that movement phase, and no card is turned', () => {
  const game = lagoon({ crews: 2 }).having({ idol: true, men: 1 }).placed(northOfExit(12)).sails(toExit);
  expect(game.outcome).toBeNull();
  expect(game.having({ idol: true, red: 9 }, 1).moves('stay').outcome).toEqual({
    winners: [0],
    places: [1, 2],
  });
  expect(game.asked).toBeUndefined();
});

test('B29: of several that leave, most survivors wins, then most integrity, or they share', () => {
  expect(race({ men: 2 }, { men: 3, integrity: 5 }).winners).toEqual([1]);
  expect(race({ integrity: 5, red: 9 }, { integrity: 6 }).winners).toEqual([1]);
  expect(race({ red: 9 }, { men: 3 }, {})).toEqual({ winners: [0, 2], places: [1, 3, 1] });
});

test('B30: on time an idol counts first, then tokens, survivors and integrity, and ties share', () => {
  expect(
    placesOnTime(
      { men: 3, integrity: 0 },
      { men: 3 },
      { integrity: 1 },
      { men: 1, red: 3 },
      { men: 1, red: 2, black: 2 },
      { men: 1, idol: true },
      { men: 3 },
    ),
  ).toEqual([7, 5, 4, 3, 2, 1, 5]);
});

test('B30: stones passed count after an idol and before tokens', () => {
  const game = lagoon({ crews: 3 })
    .having({ red: 9 }, 1)
    .having({ idol: true }, 2)
    .inTemple()
    .passesQuietly();
  expect(game.umpire('call-time').outcome.places).toEqual([2, 3, 1]);
});

test('B30: crews that retired or were eliminated rank last, and a crew sitting out ranks as it was', () => {
  const game = lagoon({ crews: 4, elimination: true }).having({ idol: true }, 0).having({ red: 1 }, 3);
  game.wishes('retire', 0).having({ men: 0 }, 1).wishes('sit-out', 3);
  expect(game.umpire('call-time').outcome).toEqual({ winners: [3], places: [3, 3, 2, 1] });
});

test('B30: time called after someone has moved ends the game with this turn', () => {
  const game = lagoon({ crews: 2 }).placed('island', 1).allStay().umpire('call-time');
  expect(game.refusalOfCommand({ do: 'call-time' })).toContain('already');
  expect(game.turns('2 2').outcome).toBeNull();
  expect(game.turns('5♦').outcome.winners).toEqual([1]);
  expect(game.state.turn).toBe(1);
});

test('B30: giving up counts as moving, whatever the crew does next', () => {
  const gaveUp = () => lagoon({ crews: 2 }).moves('give-up').allStay();
  expect(gaveUp().umpire('call-time').outcome).toBeNull();
  expect(gaveUp().wishes('retire').umpire('call-time').outcome).toBeNull();
});

test('B30: time called before anyone has moved ends the game at once, whatever the umpire has changed', () => {
  expect(lagoon({ crews: 2 }).having({ men: 0 }).umpire('call-time').outcome.winners).toEqual([1]);
});

test('B30: then a crew that was wiped out last turn ranks without its fresh men, even if it sits out', () => {
  const wipedOut = () => {
    const game = lagoon({ crews: 2 }).having({ men: 1 }, 0).having({ men: 2 }, 1).placed(stone(1));
    return game.allStay().turns('2').draws('red');
  };
  expect(wipedOut().umpire('call-time').outcome.winners).toEqual([1]);
  expect(wipedOut().wishes('sit-out').umpire('call-time').outcome.winners).toEqual([1]);
});

test('B30: a crew that escapes in the last turn ranks first', () => {
  const game = lagoon({ crews: 2 }).having({ idol: true, red: 9 }, 0).having({ idol: true, men: 1 }, 1);
  game.having({ jokers: 1, integrity: 9 }).placed(northOfExit(12), 1).moves('repair').turns('2');
  game.moves('stay').umpire('call-time').sails(toExit);
  expect(game.lastEvent('over')).toMatchObject({ by: 'escape', winners: [1] });
});
