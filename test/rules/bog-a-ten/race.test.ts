import { expect, test } from 'vitest';
import { raceOf } from '../../../games/bog-a-ten/rules/race';
import { clubNight, lagoon, models, toExit, toIsland, toPoint } from './table';

const race = (game) => raceOf(game.referee.staticData, game.state);
const toGo = (game, seat = 0) => race(game)[seat].turns;

/** Every proposal is taken at a steady pace, nothing is met, and the searches find little. */
function playQuietly(game) {
  const { for: purpose, type } = game.asked;
  if (purpose === 'move')
    return game.answers({
      ...game.asked.proposal,
      ...('hurry' in game.asked.proposal && { hurry: undefined }),
    });
  if (type === 'choice') return purpose === 'dig' ? game.answers(false) : game.accepts();
  return purpose === 'straw' ? game.draws('clear') : game.turns('2♦');
}

test.each([lagoon, clubNight])('it falls by one with each move of a quiet game (%#)', (start) => {
  const game = start();
  const first = toGo(game);
  while (game.asked) {
    const { turn, phase } = game.state;
    expect(toGo(game), game.asked.key).toBe(first - turn + Number(phase === 'movement'));
    playQuietly(game);
  }
  expect([game.state.turn, toGo(game)]).toEqual([first, 0]);
});

test('it follows the course that a crew has set', () => {
  const game = lagoon().having({ idol: true }).placed([200, 170]);
  const direct = toGo(game);
  expect(toGo(game.copy().sails(toExit))).toBe(direct - 1);
  expect(toGo(game.copy().sails(toPoint([20, 170])))).toBeGreaterThan(direct + 8);
});

test('a crew skips the islands if it has tokens enough, or has set out for the temple', () => {
  const game = lagoon();
  const rich = toGo(game.copy().having({ red: 6, black: 6 }));
  expect(rich).toBeLessThan(toGo(game) - 4);
  expect(toGo(game.sails(toIsland('temple')))).toBe(rich - 1);
});

test('an encounter costs a crew its search, and a holed launch is slower', () => {
  const game = lagoon().withCrewIn('island');
  expect(toGo(game.copy().turns('K'))).toBe(toGo(game) + 1);
  const away = lagoon().having({ idol: true }).placed([235, 94]);
  const left = away.referee.staticData.chart.exit[0] - 10 - 235;
  for (const integrity of [20, 10])
    expect(toGo(away.having({ integrity }))).toBe(Math.ceil(left / integrity));
});

test('a lost crew is judged by the one that relieves it', () => {
  const game = clubNight({ crews: 2 });
  game.placed([200, 170]).sails(toIsland('temple')).passesQuietly();
  while (game.crew().place.on !== 'beach') game.moves('keep').passesQuietly();
  game.moves('give-up').allStay();
  expect(game.crew().status).toBe('restarting');
  const waiting = toGo(game);
  game.passesQuietly();
  expect([game.crew().place.on, toGo(game)]).toEqual(['beach', waiting]);
});

test('a stranded crew needs a turn to give up in', () => {
  const game = lagoon({ swimming: false });
  const fresh = toGo(game);
  expect(toGo(game.placed('beach').having({ integrity: 0 }))).toBe(fresh + 1);
});

test('level crews share a place, and one that has left comes last', () => {
  const game = lagoon({ crews: 4 }).wishes('retire', 0);
  for (const seat of [1, 3]) game.having({ idol: true }, seat).placed([270, 94], seat);
  expect(race(game).map(({ place }) => place)).toEqual([4, 1, 3, 1]);
  expect(toGo(game)).toBe(Infinity);
});

test('with models it never rises on the plain way, and ends at one', () => {
  const game = models({ stonesPerTurn: 5 });
  const search = (island) => [{ move: 'climb', island }, { move: 'stay' }, { move: 'descend' }];
  const cross = ['deep', 'beach'].map((on) => ({ move: 'report', on }));
  const moves = [...cross, ...search(0), ...cross, ...search(1), ...cross];
  const seen = [toGo(game)];
  for (const move of [...moves, { move: 'climb', island: 'temple' }, { move: 'descend' }]) {
    game.answers(move);
    while (game.asked.for !== 'move') playQuietly(game);
    seen.push(toGo(game));
  }
  expect(seen).toEqual(seen.toSorted((a, b) => b - a));
  expect([seen[0], seen.at(-1)]).toEqual([16, 1]);
});
