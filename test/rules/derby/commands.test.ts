import { expect, test } from 'vitest';
import { bout, meeting, rink } from './rink';

test("a seat may give its own orders, and its own mover's thrust and source of card, and nothing else", () => {
  const game = rink().having('B', { thrust: 1 }).up('B');
  const own = [
    { do: 'orders', seat: 0, block: 'never', whip: 'always' },
    { do: 'thrust', thrust: 2 },
    { do: 'from-deck', fromDeck: true },
  ];
  for (const command of own) {
    expect(game.refusalOfCommand(command, 0)).toBeUndefined();
    expect(game.refusalOfCommand(command, 1)).toContain('Only the umpire');
  }
  for (const command of [
    { do: 'seat', seat: 0, player: 'novice', cards: 'dealt' },
    { do: 'deal-again' },
    { do: 'restart-jam' },
    { do: 'stop', stopping: true },
    { do: 'time-up' },
    { do: 'set-score', seat: 0, score: 5 },
    { do: 'set-thrust', skater: 0, thrust: 2 },
    { do: 'place', skater: 0, segment: 9, lane: 1 },
  ])
    expect(game.refusalOfCommand(command, 0)).toContain('Only the umpire');
});

test('thrust is chosen before the speed card counts, even one that is already up for a tie', () => {
  expect(rink().moves('B', '2').refusalOfCommand({ do: 'thrust', thrust: 2 })).toContain(
    'before the speed card',
  );
  const tied = rink().having('A', { thrust: 1 }).turns('2 3').umpire('thrust', { thrust: 2 });
  expect(tied.turns('A').stride.steps).toBe(6);
});

test('the source of the strategy card can change until it is typed', () => {
  const game = rink()
    .moves('B', '2')
    .umpire('from-deck', { fromDeck: true })
    .umpire('from-deck', { fromDeck: false });
  expect(game.turns('3').lastEvent('strategy').fromDeck).toBe(false);
  expect(game.refusalOfCommand({ do: 'from-deck', fromDeck: true })).toContain('No strategy card');
});

test('dealing again in mid-block keeps the positions and the cards shown, and the block goes on', () => {
  const game = meeting().turns('5♠').umpire('deal-again');
  expect([game.waitsFor, game.cell('B'), game.hands]).toEqual(['lay-out', [14, 3], [10, 10]]);
  expect(game.deck(0).laid).toEqual([-1, null, -1, -1, -1]);
  expect(game.accepts().clash('6♥').lastEvent('blocked').result).toBe('down');
});

test('dealing again forgets the speed cards that were up, and leaves a dealt deck alone', () => {
  expect(rink().turns('2').umpire('deal-again').accepts().waitsFor).toBe('tie V');
  const mixed = rink({ cards: ['dealt', 'real'] });
  const deck = mixed.deck(0);
  expect(mixed.umpire('deal-again').deck(0)).toEqual(deck);
  expect(rink({ cards: ['dealt', 'dealt'] }).refusalOfCommand({ do: 'deal-again' })).toContain(
    'No real deck',
  );
});

test('restarting a jam puts back the positions, points, injuries and penalties, under new keys', () => {
  const { state, asked } = rink();
  const game = meeting().orders('always', 'always', 'always').shows('2♠ 3♥', '4♣').turns('8♦ K♦ K');
  expect([game.namesIn('injured'), game.namesIn('penalty')]).toEqual(['B', 'W']);
  game.umpire('restart-jam').accepts();
  expect(game.state.jam).toEqual(state.jam);
  expect(game.state.coaches.map(({ ledger }) => ledger)).toEqual(state.coaches.map(({ ledger }) => ledger));
  expect(game.waitsFor).toBe('tie V');
  expect(game.asked.key).not.toBe(asked.key);
  expect(bout().refusalOfCommand({ do: 'restart-jam' })).toContain('No jam');
});

test('"stop after this jam" lets the jam finish, and holds the clock until play goes on', () => {
  const game = rink({ options: { halfLength: { minutes: 60 } } }).umpire('stop', { stopping: true });
  expect(game.clock.stopped).toBe(false);
  expect([game.endsJam().waitsFor, game.clock.stopped]).toEqual(['break', true]);
  expect([game.accepts().state.stopping, game.clock.stopped]).toEqual([false, false]);
});

test('a seat that changes its kind of deck in mid-jam is dealt again, and one that changes its player is not', () => {
  const game = meeting().umpire('seat', { seat: 1, player: 'person', cards: 'dealt' }).acceptsAll('lay');
  expect([game.waitsFor, game.hands[1]]).toEqual(['block W', 10]);
  const deck = game.deck(1);
  expect(game.umpire('seat', { seat: 1, player: 'novice', cards: 'dealt' }).deck(1)).toEqual(deck);
  expect(game.referee.seats(game.state)[1].player).toBe('novice');
});

test('a mover whose empty hand is dealt again before a block begins may guard', () => {
  const game = meeting({ gap: 2 }, rink().downTo(0, 'hand', 1))
    .umpire('deal-again')
    .accepts();
  expect(game.turns('5♠').waitsFor).toBe('guard-card B');
});

test('the umpire sets a score or a thrust', () => {
  const game = rink().up('B').umpire('set-score', { seat: 1, score: 12 });
  expect(game.scores).toEqual([0, 12]);
  game.umpire('set-thrust', { skater: game.index('B'), thrust: 3 });
  expect(game.umpire('thrust', { thrust: 3 }).turns('2 A').stride.steps).toBe(6);
  expect(game.refusalOfCommand({ do: 'set-score', seat: 1, score: 12 })).toContain('change nothing');
});

test('the umpire places a skater on her own lap, in a free cell, but not out of a block', () => {
  const game = rink().at({ E: [30, 6] });
  const place = (skater, segment, lane) => ({ do: 'place', skater, segment, lane });
  expect(game.refusalOfCommand(place(4, 0, 3))).toContain('Someone is in');
  expect(game.refusalOfCommand(place(10, 9, 3))).toContain('not on the track');
  expect([game.umpire('place', place(4, 2, 6)).cell('E'), game.scores]).toEqual([
    [38, 6],
    [4, 0],
  ]);
  for (const skater of [1, 6])
    expect(meeting().refusalOfCommand(place(skater, 9, 6))).toContain('Finish the block');
});

test('a mover whose way the umpire has blocked plans again', () => {
  const game = meeting().umpire('place', { skater: 2, segment: 15, lane: 3 }).declines();
  expect([game.waitsFor, game.cell('B')]).toEqual(['route B', [14, 3]]);
});

test('no command is taken once the bout is over', () => {
  const game = rink().endsJam().inForm('BCDEFGHIJKL', { penalties: 7 }).accepts();
  expect(game.refusalOfCommand({ do: 'set-score', seat: 0, score: 1 })).toContain('bout is over');
});
