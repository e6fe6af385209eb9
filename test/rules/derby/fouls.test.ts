import { expect, test } from 'vitest';
import { card, meeting, rink } from './rink';

/** B meets W, with two steps to go, and both coaches are asked about every foul. */
const dirty = (choices, game?) => meeting(choices, game).orders('always', 'always', 'always');

/** E, the lead jammer, is about to be put out of bounds by W, whom she has nearly lapped. Both coaches have the usual orders. */
const jammerBeaten = (choices) =>
  rink(choices)
    .at({ E: [12, 6], W: [-22, 5], X: [-22, 4] })
    .moves('E', '4 A')
    .straightOn()
    .shows('5♠', '2♥');

test('D26: the foul is offered to whoever is losing the block, before it is settled', () => {
  const offered = (cards, guards) => dirty().shows(cards, guards);
  expect(offered('5♠', '2♠').waitsFor).toBe('foul-card W');
  expect(offered('5♠', '6♥').waitsFor).toBe('foul-card W');
  expect(offered('5♠', '2♥').waitsFor).toBe('foul-card B');
  expect(offered('5♠', '2♥').eventsOf('blocked')).toEqual([]);
});

test('D26: a mover who played no card has none to swap', () => {
  expect(dirty().shows('5♠').lastEvent('blocked').result).toBe('stopped');
});

test('D26: playing fair leaves the block, the deck and the foul as they were', () => {
  const game = dirty().shows('5♠', '2♠');
  const { stock } = game.deck(1);
  expect(game.declines().lastEvent('blocked').result).toBe('dodged');
  expect([game.deck(1).stock, game.state.jam.fouled]).toEqual([stock, [false, false]]);
});

test("D26: a card that does better stands, and the referee's card comes after the result", () => {
  const game = dirty().shows('5♠', '2♠').turns('8♥');
  expect(game.lastEvent('foul')).toMatchObject({ was: card('5♠'), card: card('8♥'), does: 'better' });
  expect(game.lastEvent('blocked')).toMatchObject({ cards: [card('8♥')], result: 'stopped' });
  expect([game.waitsFor, game.asked.seat]).toEqual(['trial W', 1]);
});

test('D26: the referee sees it with a card above her Soul, which is a penalty and a point', () => {
  expect(meeting().fouled().turns('8').scores).toEqual([0, 0]);
  const game = meeting().fouled().turns('9');
  expect([game.scores, game.form('W').penalties]).toEqual([[1, 0], 1]);
  expect(game.skater('B')).toMatchObject({ distance: 14, thrust: 1 });
});

test.each([
  ['worse', '5♠', '6♥', '9♥', 'dodged'],
  ['the same', '5♠', '2♠', '9♠', 'dodged'],
])(
  'D26: a card that does %s stands too, and the referee does not look',
  (does, cards, guards, top, result) => {
    const game = dirty().shows(cards, guards).turns(top);
    expect([game.lastEvent('foul').does, game.lastEvent('blocked').result]).toEqual([does, result]);
    expect(game.waitsFor).toBe('route B');
  },
);

test('D26: a mover whose foul goes wrong can be knocked down by it', () => {
  const game = dirty().shows('5♠ 6♥', '2♠').turns('3♦');
  expect([game.lastEvent('foul').does, game.lastEvent('blocked').result]).toEqual(['worse', 'down']);
  expect(game.turns('2').eventsOf('trial')).toMatchObject([{ kind: 'soul' }]);
});

test('D26: a jostle that costs more steps does better, and one that costs fewer does worse', () => {
  const does = (top) => dirty({ thrust: 3 }).shows('2♠', '8♥').turns(top).lastEvent('foul').does;
  expect(['K♦', '2♦', 'A♦'].map(does)).toEqual(['better', 'the same', 'worse']);
});

test('D26: it is her best card that is swapped', () => {
  expect(dirty().shows('7♠', 'K♥ 4♦ 3♣').turns('8♦').lastEvent('foul').was).toEqual(card('4♦'));
  expect(dirty().shows('7♠ 3♥', '6♠').turns('2♦').lastEvent('foul').was).toEqual(card('3♥'));
});

test("D25, D26: a skater who is knocked down by a foul has her Soul test before the referee's card", () => {
  const down = dirty().shows('2♠ 3♥', '4♣').turns('8♦');
  expect([down.waitsFor, down.turns('2').waitsFor]).toEqual(['trial B', 'trial W']);
});

test('D26: a jammer who fouls unseen skates on', () => {
  const game = jammerBeaten().turns('3♠');
  expect([game.lastEvent('blocked').result, game.waitsFor]).toEqual(['dodged', 'trial E']);
  expect(game.turns('2').waitsFor).toBe('block-card X');
});

test('D26, D27: a jammer who is seen is sent off in mid-move, and loses the lead', () => {
  const game = jammerBeaten();
  expect(game.lead).toBe('E');
  game.turns('3♠ K');
  expect(game.skater('E')).toMatchObject({ onTrack: false, distance: 14 });
  expect([game.lead, game.scores, game.asked.for, game.deck(0).laid[4]]).toEqual([
    null,
    [0, 1],
    'speed',
    null,
  ]);
});

test('D3, D4: Innocent Look and the Mascot serve a mover as they do a blocker', () => {
  expect(
    jammerBeaten({ E: { abilities: ['Innocent Look'] } })
      .turns('3♠')
      .namesIn('overlooked'),
  ).toBe('E');
  const cheered = jammerBeaten({ crew: [['Mascot']] }).turns('3♠ 10');
  expect(cheered.answers(true).skater('E').onTrack).toBe(true);
});

test('D26: each team has one foul in a jam, whether or not it works', () => {
  const game = dirty({}, rink().at({ X: [15, 4], Y: [16, 4] }));
  game.shows('5♠', '2♠').turns('9♠').straightOn();
  expect(game.shows('6♠', '3♠').waitsFor).toBe('route B');
  expect(game.straightOn().shows('7♠', '2♥').waitsFor).toBe('foul-card B');
  game.declines().endsJam().startsJam();
  expect(dirty({}, game).shows('5♠', '2♠').waitsFor).toBe('foul-card W');
});

test("D34: the usual orders ask about fouls only when a jammer is moving, and a coach's own hold at once", () => {
  expect(meeting().shows('5♠', '2♠').waitsFor).toBe('route B');
  const game = jammerBeaten();
  expect(game.waitsFor).toBe('foul-card E');
  expect(game.orders('always', 'never').waitsFor).toBe('foul-card E');
  expect(game.orders('always', 'never', 'never').lastEvent('blocked').result).toBe('out');
});

test('D26: with a dealt hand she says yes before the top card is turned, and both sides are face up by then', () => {
  const shown = () =>
    dirty({}, rink({ cards: ['real', 'dealt'] }).holding(1, '5♠'))
      .plays('5♠')
      .turns('2♠')
      .declines();
  expect([shown().waitsFor, shown().view().activation.block.cards]).toEqual(['foul W', [card('5♠')]]);
  expect(shown().declines().eventsOf('foul')).toEqual([]);
  const game = shown().downTo(1, 'stock', 0).answers(true);
  expect([game.eventsOf('remade').length, game.namesIn('foul')]).toEqual([1, 'W']);
});
