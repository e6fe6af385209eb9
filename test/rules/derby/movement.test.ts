import { expect, test } from 'vitest';
import { markAt } from '../../../games/derby/rules/track';
import { card, held, rink } from './rink';

const from = (cell, others = {}) => rink().at({ B: cell, ...others });

test('D5: both bends carry the same marks, and no other cell has one', () => {
  const marks = [
    '2 red 7, 3 yellow 8, 4 red 5, 5 yellow 11, 6 red 3, 7 yellow 12',
    '3 red 9, 4 yellow 6, 5 red 8, 7 red 7, 8 yellow 10, 9 red 5, 10 red 4',
    '2 red 12, 3 yellow 3, 4 red 10, 5 yellow 5, 6 red 8, 7 yellow 5, 9 yellow 4',
    '5 yellow 4',
    '',
    '',
  ];
  const halfLap = (start, lane) =>
    Array.from({ length: 18 }, (_, i) => markAt(start + i, lane))
      .flatMap((mark, i) => (mark ? `${i} ${mark.colour} ${mark.number}` : []))
      .join(', ');
  for (const start of [-18, 0, 18, 36])
    expect([1, 2, 3, 4, 5, 6].map((lane) => halfLap(start, lane))).toEqual(marks);
});

test('D5: a cell holds one skater, whichever lap each is on', () => {
  expect(
    from([48, 6], { W: [13, 6] })
      .moves('B', '2 A')
      .refusalOf({ lanes: [6, 6] }),
  ).toContain('someone is in');
});

test('D6: distance goes on growing past the pivot line', () => {
  expect(from([34, 6]).moves('B', '5 A').straightOn().cell('B')).toEqual([39, 6]);
});

test.each([
  [0, [1]],
  [1, [1, 2]],
  [2, [1, 2, 3]],
  [3, [2, 3]],
])('D14: with %i thrust she may go on with %j', (thrust, choices) => {
  const game = rink().having('B', { thrust }).up('B');
  expect([0, 1, 2, 3, 4].filter((each) => !game.refusalOfCommand({ do: 'thrust', thrust: each }))).toEqual(
    choices,
  );
});

test('D14: every jam begins with no thrust', () => {
  const game = from([12, 6]).moves('B', '2 A', 3).straightOn();
  expect(game.skater('B').thrust).toBe(3);
  expect(game.endsJam().startsJam().skater('B').thrust).toBe(0);
});

test('D15: she must take thrust times her speed card in steps', () => {
  const game = from([12, 6]).moves('B', '2 A', 3);
  expect(game.refusalOf({ lanes: [6, 6, 6, 6, 6] })).toContain('cannot stop short');
  expect(game.refusalOf({ lanes: [6, 6, 6, 6, 6, 6, 6] })).toContain('no steps left');
  expect(game.straightOn().cell('B')).toEqual([18, 6]);
});

test('D15: a card above her Speed counts as one more, and strains her for the rest of the jam', () => {
  const game = rink({ options: { halfLength: { jams: 2 } } });
  const turned = (rank) => {
    const { counts, strained } = game
      .at({ B: [12, 6] })
      .moves('B', `${rank} A`)
      .straightOn()
      .lastEvent('speed');
    return [counts, strained];
  };
  expect(['8', 'K', 'K', '6'].map(turned)).toEqual([
    [8, false],
    [9, true],
    [8, true],
    [6, false],
  ]);
  expect(game.endsRound().form('B').strain).toBe(2);
  expect(game.endsJam().startsJam().form('B').strain).toBe(0);
});

test('D16: the strategy card gives laterals and grip, and a step changes lane by one at most', () => {
  const game = from([12, 6]).moves('B', '4 2');
  expect(game.stride).toMatchObject({ laterals: 2, grip: 2 });
  expect(game.refusalOf({ lanes: [5, 4, 3, 3] })).toContain('too few laterals');
  expect(game.refusalOf({ lanes: [4, 4, 4, 4] })).toContain('by one at most');
  expect(game.skates(5, 5, 5, 5).cell('B')).toEqual([16, 5]);
  expect(game.moves('B', '2 A').stride.laterals).toBe(1);
});

test('D16: a strategy card from the deck leaves the hand as it was', () => {
  const real = rink().up('B').umpire('from-deck', { fromDeck: true }).turns('2 3');
  expect(real.deck(0)).toMatchObject({ hand: { length: 10 }, stock: { length: 36 } });
  const dealt = rink({ cards: ['dealt', 'real'], B: { abilities: ['Cool Head'] } }).up('B');
  const { hand } = dealt.deck(0);
  expect(dealt.answers({ thrust: 1, card: 'deck' }).lastEvent('strategy').fromDeck).toBe(true);
  expect(dealt.deck(0).hand).toEqual(hand);
});

test('D17: a card above her Strategy needs a higher one to keep her coherent', () => {
  expect(from([12, 6]).moves('B', '2 8').waitsFor).toBe('route B');
  const game = from([12, 6]).moves('B', '2 9');
  expect(game.refusalOf(card('9'))).toContain('higher than the 9');
  expect(game.turns('10').stride).toMatchObject({ laterals: 8, grip: 8 });
  expect(game.hands[0]).toBe(8);
});

test('D17: she has 2 less Strategy at her next activation, and at that one only', () => {
  const game = from([10, 6]).moves('B', '2 9 10').straightOn();
  expect(game.moves('B', '2 6').straightOn().lastEvent('strategy').confused).toBe(false);
  expect(game.moves('B', '2 8').stride.laterals).toBe(8);
  const again = from([10, 6]).moves('B', '2 9 10').straightOn().moves('B', '2 7 8');
  expect([again.stride.laterals, again.skater('B').confused]).toEqual([6, true]);
});

test('D17: without a higher card she is dazed, with no laterals and no grip', () => {
  const unwilling = from([2, 3]).moves('B', '2 9').declines();
  expect([unwilling.namesIn('dazed'), unwilling.cell('B')]).toEqual(['B', [4, 4]]);
  expect(from([12, 6]).moves('B', '2 K').namesIn('dazed')).toBe('B');
  expect(from([12, 6]).downTo(0, 'hand', 1).moves('B', '2 9').namesIn('dazed')).toBe('B');
});

test('D17: a dealt hand keeps her coherent with one of its own higher cards', () => {
  const game = rink({ cards: ['dealt', 'real'] })
    .holding(0, '9♠ 9♥ J♦')
    .up('B');
  const [nine, another] = game.deck(0).hand;
  expect(game.answers({ thrust: 1, card: nine }).refusalOf({ cards: [another] })).toContain('higher');
  expect(game.plays('J♦').stride.laterals).toBe(8);
});

test('D18: a red number no higher than her speed card gives a step that she must take, and may turn on', () => {
  // Segment 10 of lane 2 is a red 4.
  expect(from([9, 2]).moves('B', '3 A', 2).straightOn().cell('B')).toEqual([15, 2]);
  const game = from([9, 2]).moves('B', '4 A');
  expect(game.refusalOf({ lanes: [2, 2, 2, 2] })).toContain('1 more');
  expect(game.skates(2, 2, 2, 2, 1).cell('B')).toEqual([14, 1]);
});

test('D18: a strained card counts as Speed + 1 against a red number', () => {
  // Segment 2 of lane 3 is a red queen, and her king counts as 9.
  const game = from([1, 3]).moves('B', 'K 8').skates(3, 4, 5, 5, 5, 5, 5, 5, 5);
  expect(game.cell('B')).toEqual([10, 5]);
});

test('D19: a yellow number above her grip flings her, and it costs one lateral to hold or two to go inward', () => {
  // Segment 9 of lane 3 is a yellow 4.
  const lateralsLeft = (grip, lane) => {
    const game = from([8, 3], { W: [10, lane === 4 ? 5 : 1] })
      .orders('always')
      .moves('B', `3 ${grip}`);
    return game.skates(3, lane, lane).stride.laterals;
  };
  expect([4, 3, 2].map((lane) => lateralsLeft(3, lane))).toEqual([3, 2, 1]);
  expect([4, 3, 2].map((lane) => lateralsLeft(4, lane))).toEqual([3, 4, 3]);
  expect(
    from([8, 3])
      .moves('B', '2 A')
      .refusalOf({ lanes: [3, 2] }),
  ).toContain('too few laterals');
});

test('D19: a fling does not carry over to her next activation', () => {
  expect(from([8, 3]).moves('B', 'A A').skates(3).moves('B', '2 K').cell('B')).toEqual([11, 3]);
});

test('D20: she cannot leave the track', () => {
  expect(
    from([12, 6])
      .moves('B', 'A A')
      .refusalOf({ lanes: [7] }),
  ).toContain('off the track');
  expect(
    from([12, 1])
      .moves('B', 'A A')
      .refusalOf({ lanes: [0] }),
  ).toContain('off the track');
});

test('D20: she may pull up behind whoever is in her way, and her thrust drops to 1', () => {
  const game = from([12, 6], { C: [14, 6] }).moves('B', '2 A', 2);
  expect(game.refusalOf({ lanes: [6, 5, 5, 5] })).toBeUndefined();
  expect(game.refusalOf({ lanes: [5] })).toContain('cannot stop short');
  expect(game.skates(6).skater('B')).toMatchObject({ distance: 13, thrust: 1 });
});

test('D20: with no legal step she pulls up, even in a fling', () => {
  expect(
    from([12, 6], { C: [14, 6] })
      .moves('B', '2 K', 3)
      .skater('B'),
  ).toMatchObject({ distance: 13, thrust: 1 });
  const flung = from([8, 3], { C: [10, 4] }).moves('B', '3 K');
  expect([flung.namesIn('pulled-up'), flung.cell('B')]).toEqual(['B', [9, 3]]);
});

test('D17: a coach with no higher card is asked only if a person would learn that from the silence', () => {
  const confused = (player) =>
    rink({ cards: ['dealt', 'dealt'] })
      .umpire('seat', { seat: 1, player, cards: 'dealt' })
      .holding(0, '9♠ 2♥ 3♦')
      .downTo(0, 'hand', 3)
      .up('B')
      .answers({ thrust: 1, card: held('9♠')[0] });
  expect(confused('club').namesIn('dazed')).toBe('B');
  const watched = confused('person');
  expect([watched.waitsFor, watched.asked.proposal]).toEqual(['recover B', { cards: [] }]);
  expect(watched.accepts().namesIn('dazed')).toBe('B');
});

test('D20: a route is asked for only if she has a choice, and pulling up is one', () => {
  const hemmedIn = from([12, 6], { C: [13, 5], D: [14, 5] }).moves('B', '2 3');
  expect([hemmedIn.cell('B'), hemmedIn.asked.for]).toEqual([[14, 6], 'speed']);
  expect(from([12, 6], { C: [13, 5] }).moves('B', '2 3').waitsFor).toBe('route B');
  expect(from([12, 6], { C: [13, 6] }).moves('B', 'A 3').waitsFor).toBe('route B');
  const boxedIn = from([12, 6], { C: [13, 5], D: [13, 6] }).moves('B', '2 3');
  expect([boxedIn.namesIn('pulled-up'), boxedIn.asked.for]).toEqual(['B', 'speed']);
});
