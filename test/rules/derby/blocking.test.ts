import { expect, test } from 'vitest';
import { cardLimits } from '../../../games/derby/rules/activation/block-terms';
import { card, held, meeting, rink } from './rink';

/** B skates from 12 to 16 in lane 3. */
const past = (cells, game = rink()) =>
  game
    .orders('always')
    .at({ B: [12, 3], ...cells })
    .moves('B', '4 A')
    .straightOn();

function offersDeclined(game) {
  const offers = [];
  while (['block-card', 'whip'].includes(game.asked.for)) {
    offers.push(`${game.waitsFor} ${game.state.activation.offers[0].zone}`);
    game.declines();
  }
  return offers;
}

test('D22: zones are one and two lanes away in her own segment, and jammers have them', () => {
  const game = past({ W: [13, 6], X: [14, 5], Z: [15, 2], Y: [17, 3], V: [12, 4] });
  expect(offersDeclined(game)).toEqual(['block-card X outer', 'block-card Z inner']);
  expect(game.cell('B')).toEqual([16, 3]);
});

test('D22: a zone reaches a skater who is on another lap', () => {
  expect(past({ W: [50, 2] }).waitsFor).toBe('block-card W');
});

test('D22: the nearer blocker is asked first, then the inner, and blocks come before a whip', () => {
  expect(offersDeclined(past({ V: [14, 5], W: [14, 1], X: [14, 4], C: [14, 2] }))).toEqual([
    'block-card X inner',
    'block-card W outer',
    'block-card V outer',
    'whip C inner',
  ]);
});

test('D22: a skater blocks once a round, though letting someone by does not count', () => {
  const game = meeting().declines();
  meeting({}, game).clash('5♠', '2♠').accepts();
  expect(meeting({}, game).cell('B')).toEqual([16, 3]);
  expect(meeting({}, game.at({ B: [-1, 5], W: [-1, 2] }).endsRound()).waitsFor).toBe('block-card W');
});

test.each([{ down: true }, { outOfPlay: 'ahead' }, { outOfPlay: 'behind' }])(
  'D22: nobody blocks or whips while %j',
  (facts) => {
    const game = past({ W: [14, 2], C: [15, 2] }, rink().having('W', facts).having('C', facts));
    expect(game.cell('B')).toEqual([16, 3]);
  },
);

test('D22: after a block the mover may plan again, and her old route is proposed', () => {
  const game = meeting().clash('5♠', '2♠');
  expect(game.asked.proposal).toEqual({ lanes: [3, 3] });
  expect(game.skates(2, 2).cell('B')).toEqual([16, 2]);
});

test('D23: the blocker plays one card in her outer zone, and up to two in her inner', () => {
  expect(meeting({ gap: 2 }).turns('5♠').waitsFor).toBe('guard-card B');
  expect(meeting().turns('5♠').waitsFor).toBe('block-card W');
  expect(meeting().turns('5♠ 6♠').waitsFor).toBe('guard-card B');
});

const limitsIn = (game) => Object.values(cardLimits({ ...game.referee.staticData, state: game.state }));

test.each([
  { gap: 2, strategy: 8, thrust: 2, cards: 1, guards: 3 },
  { gap: 2, strategy: 11, thrust: 2, cards: 1, guards: 3 },
  { gap: 2, strategy: 7, thrust: 2, cards: 1, guards: 2 },
  { gap: 2, strategy: 6, thrust: 2, cards: 2, guards: 2 },
  { gap: 1, strategy: 11, thrust: 2, cards: 2, guards: 3 },
  { gap: 2, strategy: 8, thrust: 3, cards: 1, guards: 2 },
  { gap: 1, strategy: 7, thrust: 3, cards: 2, guards: 1 },
])(
  'D23: $gap lanes from Strategy 8, a mover with $strategy at thrust $thrust meets $cards cards with $guards',
  ({ gap, strategy, thrust, cards, guards }) => {
    const game = meeting({ gap, thrust, B: { strategy } });
    expect(limitsIn(game)).toEqual([cards, guards]);
    game.turns(['5♠', '6♠'].slice(0, cards).join(' ')).turns(['2♠', '2♥', '2♦'].slice(0, guards).join(' '));
    expect(game.lastEvent('blocked').result).toBe('dodged');
  },
);

test('D17, D23: confusion tells in blocks from the end of that move to the end of her next', () => {
  const confused = rink()
    .orders('always')
    .at({ B: [12, 3], W: [14, 5] })
    .moves('B', '2 9 10')
    .straightOn();
  expect(limitsIn(confused)).toEqual([1, 3]);
  expect(limitsIn(meeting({ gap: 2 }, confused.declines()))).toEqual([2, 2]);
  expect(limitsIn(meeting({ gap: 2 }, confused.declines()))).toEqual([1, 3]);

  const blocker = (facts) => meeting({ gap: 2 }, rink({ W: { strategy: 10 } }).having('W', facts));
  expect([limitsIn(blocker({})), limitsIn(blocker({ confused: true }))]).toEqual([
    [2, 2],
    [1, 3],
  ]);
});

test('D23: a block needs a card, and a mover with none cannot guard', () => {
  expect(meeting({}, rink().downTo(1, 'hand', 0)).cell('B')).toEqual([16, 3]);
  const game = meeting({ gap: 2 }, rink().downTo(0, 'hand', 1)).turns('5♠');
  expect(game.lastEvent('blocked')).toMatchObject({ guards: [], result: 'stopped' });
});

test('D23: a dealt blocker commits her cards, unseen, before a real mover types hers', () => {
  const game = meeting({}, rink({ cards: ['real', 'dealt'] }).holding(1, '5♠ 6♥ 7♦'));
  expect(game.refusalOf({ cards: held('5♠ 6♥ 7♦') })).toContain('2 at most');
  expect(game.plays('5♠').waitsFor).toBe('guard-card B');
  expect([game.view(0).activation.block.cards, game.eventsOf('block-card')]).toEqual([[], []]);
  expect(game.turns('2♠').declines().lastEvent('blocked')).toMatchObject({
    cards: [card('5♠')],
    result: 'dodged',
  });
});

test('D23: a dealt mover commits her cards, unseen, before a real blocker types hers', () => {
  const game = rink({ cards: ['dealt', 'real'] })
    .orders('always')
    .at({ B: [11, 5], W: [12, 4] });
  game
    .holding(0, 'A♣ 2♠')
    .up('B')
    .answers({ thrust: 1, card: held('A♣')[0] })
    .straightOn();
  expect(game.waitsFor).toBe('offer W');
  expect(game.answers(true).waitsFor).toBe('guard B');
  expect(game.plays('2♠').waitsFor).toBe('block-card W');
  expect([game.view(1).activation.block.guards, game.eventsOf('block-card')]).toEqual([[], []]);
  expect(game.turns('5♠').declines().lastEvent('blocked').result).toBe('dodged');
});

test.each([
  ['5♠ 6♥', '2♠ 2♥', 3, 'dodged', 0, 2],
  ['5♠ 6♠', '2♠', 3, 'dodged', 0, 2],
  ['5♠', '5♥', 3, 'jostled', 5, 5],
  ['9♠ 10♥', '', 3, 'down', 10, 0],
  ['K♠', 'A♥', 3, 'jostled', 13, 1],
  ['10♠', '9♥', 3, 'stopped', 10, 9],
  ['9♠', '10♥', 3, 'jostled', 9, 10],
  ['9♠', '9♥', 3, 'jostled', 9, 9],
  ['A♠', 'K♥', 3, 'stopped', 1, 13],
  ['8♠ 3♥', '4♠', 3, 'jostled', 3, 4],
  ['8♠ 2♥', '6♦ 9♣', 3, 'down', 8, 6],
  ['2♠ 9♥', '', 6, 'down', 2, 0],
  ['5♠', '4♥', 1, 'out', 5, 4],
  ['5♠ 6♥', '4♥', 6, 'out', 5, 4],
  ['8♠', '9♥', 2, 'stopped', 8, 9],
  ['A♠', '', 5, 'stopped', 1, 0],
])('D24, D35: %s against "%s" in lane %i is %s', (cards, guards, lane, result, force, brace) => {
  expect(meeting({ lane }).clash(cards, guards).lastEvent('blocked')).toMatchObject({ result, force, brace });
});

test("D24: force goes by the blocker's Strength, and brace by the mover's poise, which rounds up", () => {
  const game = meeting({ W: { strength: 10 }, B: { soul: 5, strength: 8 } }).clash('10♠', '8♥ 7♦ 6♣');
  expect(game.lastEvent('blocked')).toMatchObject({ force: 10, brace: 7, limits: [10, 7] });
});

test('D24: a dodge costs nothing, and a jostle as many steps as its rank, but no thrust', () => {
  expect(meeting().clash('5♠', '2♠').stride.steps).toBe(2);
  const twice = meeting({ thrust: 3 }, rink().at({ X: [15, 4] })).clash('A♠', '2♥');
  expect(twice.stride.steps).toBe(3);
  twice.straightOn().clash('9♥', '2♦');
  expect(twice.eventsOf('blocked').map(({ lost }) => lost)).toEqual([1, 2]);
  expect(twice.skater('B')).toMatchObject({ distance: 15, thrust: 3 });
});

test('D24: stopped leaves her one thrust and out of bounds none, and nobody else blocks her there', () => {
  const stopped = meeting({}, rink().at({ X: [14, 1] })).clash('5♠');
  expect(stopped.skater('B')).toMatchObject({ distance: 14, thrust: 1, down: false });
  expect(stopped.asked.for).toBe('speed');
  expect(meeting({ lane: 6 }).clash('5♠').skater('B')).toMatchObject({
    distance: 14,
    thrust: 0,
    down: false,
  });
});

test('D24: she is down, with no thrust, until her next activation', () => {
  const game = meeting().clash('5♠ 6♥');
  expect(game.waitsFor).toBe('trial B');
  expect(game.turns('2').skater('B')).toMatchObject({ distance: 14, thrust: 0, down: true });
  expect(game.up('B').skater('B').down).toBe(false);
});

test.each([
  ['9♥', ['soul']],
  ['10♦', ['speed']],
  ['J♠', ['strategy']],
  ['K♣', ['strength']],
  ['8', []],
  ['A', []],
])('D25: a Soul test of %s against 8 injures %j', (turned, injuries) => {
  const game = meeting().clash('5♠ 6♥');
  expect(game.asked.seat).toBe(0);
  expect(game.turns(turned).form('B').injuries).toEqual(injuries);
});

test('D25: an injury needs its suit, and lasts for the rest of the bout', () => {
  const game = meeting({ options: { halfLength: { jams: 2 } } }).clash('5♠ 6♥');
  expect(game.refusalOf(card('9'))).toContain('its suit');
  game.turns('9♦').endsJam().startsJam().endsJam().startsJam();
  expect(game.moves('B', '8').lastEvent('speed').strained).toBe(true);
});

const whipped = (choices) =>
  rink(choices)
    .at({ E: [11, 6], B: [12, 5], C: [14, 5], V: [30, 1] })
    .moves('E', '3 A')
    .straightOn();

test("D28: a whip adds half the giver's Strength, rounded up, once in an activation", () => {
  const game = whipped({ B: { strength: 7 } })
    .answers(true)
    .straightOn();
  expect(game.cell('E')).toEqual([18, 6]);
  expect(game.eventsOf('whipped')).toHaveLength(1);
});

test('D28: a whip that is declined leaves the next, which may come on her last step', () => {
  const game = whipped().declines();
  expect(game.waitsFor).toBe('whip C');
  expect(game.answers(true).straightOn().cell('E')).toEqual([18, 6]);
});

test('D28: team-mates do not block, an outer zone gives no whip, and a giver cannot also block', () => {
  expect(past({ C: [14, 5] }).cell('B')).toEqual([16, 3]);
  const game = whipped().answers(true).straightOn();
  expect(
    game
      .at({ Z: [11, 4] })
      .moves('Z', 'A A')
      .straightOn().asked.for,
  ).toBe('speed');
});

test.each([
  ['jammers', 'E', true],
  ['jammers', 'B', false],
  ['always', 'B', true],
  ['never', 'E', false],
])('D34: with orders for %s, whether %s is offered blocks and whips is %s', (order, mover, offered) => {
  const game = order === 'jammers' ? rink() : rink().orders(order);
  game
    .at({ [mover]: [12, 3], W: [13, 2], C: [14, 2] })
    .moves(mover, '3 A')
    .straightOn();
  expect(offersDeclined(game)).toEqual(offered ? ['block-card W inner', 'whip C inner'] : []);
});

test('D34: orders can change in the middle of a move, but do not undo a block that has begun', () => {
  expect(meeting().orders('never').cell('B')).toEqual([16, 3]);
  expect(meeting().turns('5♠').orders('never').waitsFor).toBe('block-card W');
});
