import { expect, test } from 'vitest';
import { cay, chart, spots } from './survey';
import { clubNight, entrant, lagoon, models, toExit } from './table';

const held = (game) => game.state.crews.map(({ jokers }) => jokers.length);

test('B52: each crew starts with one joker, and so does a fresh crew or a latecomer', () => {
  const game = lagoon({ crews: 2, startingJoker: true }).umpire('join', { crew: entrant(2) });
  expect(held(game)).toEqual([1, 1, 1]);
  game.allStay().umpire('join', { crew: entrant(3) });
  game.having({ jokers: 0, men: 0 }).having({ jokers: 0 }, 1).passesQuietly();
  expect(held(game)).toEqual([1, 0, 1, 1]);
});

test('B52: without the option Jokers it passes an encounter on, and does nothing else', () => {
  const holding = () => lagoon({ crews: 2, startingJoker: true });
  expect(held(holding().allStay().turns('K 5 2').passes(1))).toEqual([0, 1]);
  expect(holding().having({ integrity: 9 }).refusalOf({ move: 'repair' })).toContain('only for passing');
  expect(holding().allStay().turns('K 5 2').answers('keep').asked.offer).toBeUndefined();
  expect(holding().placed('island').meetsNothing().asked.offer).toBeUndefined();
  expect(holding().placed('beach').meetsNothing().asked.key).toBe('2/0/move');
});

test('B52: with Jokers it can be fired in the first turn, and is missing from no shoe', () => {
  const game = lagoon({ startingJoker: true, jokers: 2 }).umpire('shuffled');
  expect(game.state.shoe.jokers).toBe(2);
  expect(held(game.allStay().turns('K 5').playsJoker())).toEqual([0]);
});

/** It has found three red tokens and one black, and is back on the beach. */
function laden(options) {
  const game = lagoon({ relief: true, ...options })
    .placed('beach')
    .climbs(cay);
  return game.turns('2 A♥').moves('stay').turns('2 5♣').moves('descend').turns('2');
}

test('B53: a crew that is wiped out comes back on its last beach, with half its finds rounded up', () => {
  const game = laden();
  const { at, place } = game.crew();
  game.sails(toExit).having({ men: 0 });
  expect(game.lastEvent('restarted').rule).toBe('B53');
  expect(game.crew()).toMatchObject({ at, place, men: 4, integrity: 30, tokens: { red: 2, black: 1 } });
  expect(game.crew().searches[cay]).toBe(0);
});

test('B53: tokens that were spent still count, and those that came any other way do not', () => {
  const game = laden().having({ red: 0, black: 9 }).having({ men: 0 });
  expect(game.crew().tokens).toEqual({ red: 2, black: 1 });
});

test('B53: salvage is a find, and what the natives took is not', () => {
  const salvaged = lagoon({ relief: true, jokers: 1 }).having({ jokers: 1 }).placed('beach').meetsNothing();
  expect(salvaged.answers('salvage').turns('2♦').having({ men: 0 }).crew().tokens.red).toBe(1);
  const robbed = clubNight().placed('island').meetsNothing().turns('9♥').answers(true).turns('2♥');
  expect(robbed.having({ men: 0 }).crew().tokens.red).toBe(0);
});

test('B53: each relief halves what the last one brought', () => {
  expect(laden().moves('give-up').moves('give-up').crew().tokens).toEqual({ red: 1, black: 1 });
});

test('B53: a crew that dies in the temple comes back at its door, with no idol', () => {
  const game = laden().inTemple().having({ idol: true, men: 0 });
  expect(game.crew()).toMatchObject({ place: { on: 'beach', beach: chart.temple.beach }, idol: false });
});

test('B53: with Elimination only a crew that gives up is relieved', () => {
  expect(laden({ elimination: true }).having({ men: 0 }).crew().status).toBe('eliminated');
  expect(laden({ elimination: true }).moves('give-up').crew()).toMatchObject({
    place: { on: 'beach' },
    men: 4,
  });
});

test('B53: a crew that has never landed starts from its mark, as a latecomer does', () => {
  const game = lagoon({ relief: true })
    .placed(spots.deep)
    .allStay()
    .umpire('join', { crew: entrant(1) });
  game.having({ men: 0 });
  expect(game.state.crews.map(({ at }) => at)).toEqual(chart.starts.slice(0, 2));
  expect(game.eventsOf('restarted').map(({ rule }) => rule)).toEqual(['B26', 'B26']);
});

test('B53: a latecomer has nothing of the crew whose mark it takes', () => {
  const game = laden()
    .umpire('join', { crew: entrant(1) })
    .wishes('retire')
    .umpire('join', { crew: entrant(2) });
  expect(game.crew(2)).toMatchObject({ at: chart.starts[0], tokens: { red: 0, black: 0 }, landing: null });
});

test('B53: a model comes back on a beach', () => {
  const game = models({ relief: true }).reports('beach').turns('2').reports('deep').having({ men: 0 });
  expect(game.crew().place).toEqual({ on: 'beach', beach: 0 });
});

test('B53: without the option a crew starts again from its mark with nothing', () => {
  const game = laden({ relief: false }).having({ men: 0 });
  expect(game.crew()).toMatchObject({ at: chart.starts[0], tokens: { red: 0, black: 0 } });
});
