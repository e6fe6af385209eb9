import { expect, test } from 'vitest';
import { cay, spots, stone } from './survey';
import { entrant, lagoon, models, rivals, toExit, toIsland } from './table';

const wary = (options) => lagoon({ flight: true, ...options });

/** More than any crew is likely to stop: two monsters, or on an island two packs. */
function beset(game) {
  game.allStay().turns('A♥ A♥ 9');
  return game.asked.for === 'size' ? game.turns('9') : game;
}

const whereIs = (game) => ({ at: game.crew().at, place: game.crew().place });

test('B49: a crew that is in danger is asked, and one that is safe enough just fights', () => {
  expect(wary().allStay().turns('K 5').due).toBe('react 0');
  expect(wary().allStay().turns('J 5').due).toBe('fire 0');
  expect(wary().having({ men: 2 }).allStay().turns('J 5').due).toBe('react 0');
  expect(lagoon().allStay().turns('K 5').due).toBe('fire 0');
});

test('B49: all who are in danger are asked at once, when every card has been turned', () => {
  const game = wary({ crews: 3 }).allStay().turns('K 5 J 5');
  expect(game.allDue).toEqual(['encounter 2']);
  expect(game.turns('K 5').allDue).toEqual(['react 0', 'react 2']);
  expect(game.by(2).answers('flee').answers('fight').due).toBe('fire 0');
});

test('B49: Bog-A-Ten cannot be fled', () => {
  expect(wary().allStay().turns('A♠').draws(8).due).toBe('aim 0');
});

test.each([
  ['open water', 'deep', (game) => game.sails(toExit)],
  ['where it lay', 'deep', (game) => game],
  ['a beach that it has landed on', 'shallows', (game) => game.sails(toIsland(cay))],
  ['the water that it has put out into', 'beach', (game) => game.sails(toExit)],
  ['an island that it has climbed', 'beach', (game) => game.climbs(cay)],
  ['a beach that it has come down to', 'island', (game) => game.moves('descend', { then: toExit })],
  ['the temple’s beach', stone(10), (game) => game.moves('descend')],
])('B49: a crew flees from %s to where it began the turn, and does no more', (_, where, move) => {
  const game = wary().placed(where);
  const began = whereIs(game);
  beset(move(game)).answers('flee');
  expect([whereIs(game), game.asked.key, game.crew().men]).toEqual([began, '2/0/move', 4]);
  expect(game.refusalOf(game.asked.proposal)).toBeUndefined();
});

test('B49: a crew that was on its island already runs down to the beach', () => {
  const game = beset(wary().placed('island')).answers('flee');
  expect([game.crew().place.on, game.asked.key]).toEqual(['beach', '2/0/move']);
});

test('B49: a crew that has fled can set out again on the same course', () => {
  const game = beset(wary().placed('deep').sails(toExit)).answers('flee').moves('keep');
  const [first, second] = game.eventsOf('sailed');
  expect(second.path).toEqual(first.path);
});

test('B49: a crew that abandoned its launch does not flee back into it', () => {
  const game = beset(wary().placed('deep').swims(toExit)).answers('flee');
  expect(game.crew()).toMatchObject({ at: spots.deep, integrity: 0 });
});

test('B49: with no launch and no swimming, a crew flees no further than its beach', () => {
  const game = beset(wary({ swimming: false }).placed('shallows').sails(toIsland(cay)));
  expect(game.having({ integrity: 0 }).answers('flee').crew().place.on).toBe('beach');
});

test('B49: a crew that the umpire has moved does not flee to where it was before', () => {
  const game = beset(wary().sails(toExit).placed('shallows')).answers('flee');
  expect(game.crew().at).toEqual(spots.shallows);
});

test('B49: a model flees to the terrain that it came from', () => {
  expect(
    beset(models({ flight: true }).reports('beach'))
      .answers('flee')
      .crew().place,
  ).toEqual({ on: 'deep' });
});

test('B49: bait costs a token that the crew has, sends the whole chain away, and leaves it free to search', () => {
  const game = beset(wary().having({ black: 2 }).placed('island'));
  expect(game.refusalOf('red')).toContain('no red token');
  expect([game.answers('black').due, game.crew().tokens.black]).toEqual(['search 0', 1]);
});

test('B49: encounters are passed on first, and it is the receiver who chooses', () => {
  const game = wary({ crews: 2, startingJoker: true }).moves('stay').placed('deep', 1).sails(toExit);
  expect(game.turns('K 5 2').allDue).toEqual(['pass 0']);
  expect(game.passes(1).answers('keep').allDue).toEqual(['react 1']);
  expect(game.answers('flee').crew(1).at).toEqual(spots.deep);
});

test('B49: a crew that has fled has no action against a rival, and one that threw bait has', () => {
  const game = rivals(undefined, { flight: true }).having({ red: 1 }).allStay().turns('K 5 2');
  expect(game.copy().answers('flee').due).toBe('deed 1');
  expect(game.answers('red').due).toBe('deed 0');
});

test('B49: nobody waits for a crew that is wiped out as it chooses, nor for a latecomer', () => {
  const game = wary({ crews: 2 })
    .allStay()
    .turns('K 5 K 5')
    .umpire('join', { crew: entrant(2) });
  expect(game.having({ men: 0 }).allDue).toEqual(['react 1']);
});
