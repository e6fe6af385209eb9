import { expect, test } from 'vitest';
import { northOfExit, stone } from './survey';
import { lagoon, models, rivals } from './table';

const repairing = () => lagoon({ crews: 2, jokers: 2 }).having({ jokers: 1, integrity: 9 }).moves('repair');
const salvaging = () =>
  lagoon({ jokers: 2 }).having({ jokers: 1 }).placed('beach').meetsNothing().answers('salvage');
const facing = () => rivals().having({ red: 1 }).meetsNothing();

test('a repair does not raise a launch that the umpire has sunk, and the joker goes back', () => {
  const game = repairing().having({ integrity: 0 });
  expect([game.due, game.crew().integrity, game.crew().jokers.length]).toEqual(['move 0', 0, 1]);
});

test('B30: a crew that sits out in the middle of a repair comes back with its joker', () => {
  const game = repairing().wishes('sit-out');
  expect(game.due).toBe('move 1');
  expect(game.wishes('return').crew()).toMatchObject({ integrity: 9, jokers: { length: 1 } });
});

test('a crew that is wiped out in the middle of a repair starts again with no joker', () => {
  const game = repairing().having({ men: 0 });
  expect([game.due, game.crew().jokers]).toEqual(['move 1', []]);
});

test('a repair goes on through a change that leaves it possible', () => {
  expect(repairing().having({ integrity: 4 }).placed('beach').turns('5').crew().integrity).toBe(9);
});

test('B30: a turn has begun once a joker is played, so time is then called for its end', () => {
  for (const game of [repairing(), repairing().turns('5')]) {
    expect(game.umpire('call-time').outcome).toBeNull();
    if (game.asked.for === 'repair') game.turns('5');
    expect(game.passesQuietly().lastEvent('over').by).toBe('time');
  }
});

test('a crew that is moved off its beach finds no salvage, and keeps its joker', () => {
  const game = salvaging().placed('deep');
  expect([game.asked.key, game.crew().jokers.length]).toEqual(['2/0/move', 1]);
});

test('the next crew is not told to replace a joker that another crew turned', () => {
  const afterJoker = () => lagoon({ crews: 2, jokers: 2 }).allStay().turns('joker');
  for (const game of [afterJoker().having({ men: 0 }), afterJoker().placed(stone(2))])
    expect([game.asked.key, game.prompt.rule]).toEqual(['1/1/encounter/0', 'B10']);
  expect(afterJoker().having({ red: 1 }).prompt.rule).toBe('B35');
});

test('an offer is called off if the goods are gone or the crews are parted, and the action remains', () => {
  const offered = () => facing().offers(1, { red: 1 });
  for (const game of [offered().having({ red: 0 }), offered().placed(northOfExit(60), 1)])
    expect([game.eventsOf('called-off').length, game.due]).toEqual([1, 'deed 0']);
});

test('a deed that waits for the tape is called off once it has become impossible', () => {
  const measuring = () => models({ crews: 2, rivalry: true }).meetsNothing().answers(true);
  const games = [
    measuring().fights(1).placedModel({ on: 'island', island: 0 }, 1),
    measuring().shoots(1).having({ integrity: 0 }),
  ];
  for (const game of games) expect([game.eventsOf('called-off').length, game.due]).toEqual([1, 'deed 0']);
});

test('shooting takes a card for each man that the umpire leaves', () => {
  expect(facing().shoots(1).turns('2').having({ men: 2 }).turns('2').due).toBe('deed 1');
  expect(facing().shoots(1).turns('2 2').having({ men: 1 }).due).toBe('deed 1');
});

test('so does a hand-to-hand fight, and the cards already turned stand', () => {
  const game = facing().fights(1).turns('2 2').having({ men: 1 });
  expect(game.due).toBe('brawl 1');
  expect(game.turns('K').having({ men: 1 }, 1).due).toBe('spoil 1');
  expect(game.eventsOf('brawled')).toMatchObject([{ seat: 1, pictures: [1, 0] }]);
});

test('a clash ends when either crew leaves the map or steps onto the stones', () => {
  expect(facing().shoots(1).turns('A♠').having({ men: 0 }, 1).asked.key).toBe('2/0/move');
  expect(facing().fights(1).turns('2').placed(stone(2)).asked.key).toBe('2/1/move');
});

test.each([
  ['four men with no hero', { hero: 'dead' }, '3 men at most'],
  ['a wounded retainer where there is none', { men: 1, wounded: true }, 'no retainer to wound'],
  ['nine jokers', { jokers: 9 }, 'from 0 to 8'],
])('the umpire cannot give a crew %s', (_, set, reason) => {
  expect(lagoon({ jokers: 2 }).refusalOfCommand({ do: 'override', seat: 0, set })).toContain(reason);
});
