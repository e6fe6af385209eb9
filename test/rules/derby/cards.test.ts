import { expect, test } from 'vitest';
import { cardOf, valueOf } from '../../../games/derby/rules/cards/cards';
import { meritOf } from '../../../games/derby/rules/cards/core-rule';
import { bout, card, meeting, rink } from './rink';

const dealt = { cards: ['dealt', 'dealt'] };
const onStraight = (game) => game.at({ B: [12, 6] });

test('D11: an ace is 1, a jack 11, a queen 12 and a king 13', () => {
  expect(['A', '2', '10', 'J', 'Q', 'K'].map(card).map(valueOf)).toEqual([1, 2, 10, 11, 12, 13]);
});

test('D11: both hands are filled after an activation in which they were played from, and not before', () => {
  const game = meeting().clash('5♠', '2♠ 3♥');
  expect(game.hands).toEqual([7, 9]);
  expect(game.accepts().hands).toEqual([10, 10]);
  expect(game.eventsOf('chores').slice(-2)).toMatchObject([
    { seat: 0, lay: [1], draw: 4 },
    { seat: 1, lay: [], draw: 1 },
  ]);
});

test('D11: a coach who played no card does not draw', () => {
  expect(
    onStraight(rink().downTo(1, 'hand', 4))
      .moves('B', '2 A')
      .straightOn().hands,
  ).toEqual([10, 4]);
});

test('D11: a hand that is over its size does not draw, and is not cut down', () => {
  expect(onStraight(rink().inBox('CD')).moves('B', '2 A').straightOn().hands[0]).toBe(8);
});

test('D11: an empty deck is remade from the discards', () => {
  const game = onStraight(rink().downTo(0, 'stock', 1))
    .moves('B', '2 A')
    .straightOn();
  expect(game.eventsOf('remade')).toMatchObject([{ seat: 0 }]);
  expect(game.deck(0)).toMatchObject({ hand: { length: 10 }, stock: { length: 37 }, discards: [] });
});

test('D11: each coach has her own deck, shuffled for every jam', () => {
  const game = bout(dealt).linesUp();
  const first = game.deck(0).hand;
  expect(game.deck(1).hand).not.toEqual(first);
  game.acceptsAll('lay').endsJam().linesUp();
  expect(game.deck(0).stock).toHaveLength(42);
  expect(game.deck(0).hand).not.toEqual(first);
});

test('D11: a real card that one deck cannot hold is taken, with a warning', () => {
  expect(meeting().clash('5♠ 5♠').eventsOf('odd-card')).toMatchObject([{ seat: 1, card: card('5♠') }]);
});

test('D12: a card from the hand is laid face down on each skater, and the hand is filled', () => {
  const game = bout(dealt).linesUp();
  const cards = game.deck(0).hand.slice(2, 7);
  expect(game.refusalOf({ cards: cards.slice(1) })).toContain('exactly 5');
  game.answers({ cards });
  expect([...'ABCDE'].map((name) => game.speedCard(name))).toEqual(cards.map(cardOf));
  expect(game.hands[0]).toBe(10);
  expect(game.view(1).coaches[0].deck.laid).toEqual([-1, -1, -1, -1, -1]);
});

test('D21: after her move she gets a new speed card from the hand, and then the hand is filled', () => {
  const game = onStraight(rink(dealt)).holding(0, 'A♠ 4♥').up('B');
  game.answers({ thrust: 1, card: game.deck(0).hand[0] }).accepts();
  expect([game.waitsFor, game.hands[0]]).toEqual(['lay B', 9]);
  expect([game.plays('4♥').speedCard('B'), game.hands[0]]).toEqual([card('4♥'), 10]);
});

test('D21: with an empty hand the speed card comes from the deck', () => {
  const game = onStraight(rink(dealt)).holding(0, 'A♠').downTo(0, 'hand', 1).up('B');
  const { stock, hand } = game.deck(0);
  game.answers({ thrust: 1, card: hand[0] }).accepts();
  expect(stock.map(cardOf)).toContainEqual(game.speedCard('B'));
  expect(game.hands[0]).toBe(10);
});

test('D16: with an empty hand the strategy card comes from the deck', () => {
  const game = rink().downTo(0, 'hand', 0).moves('B', '2 3');
  expect(game.lastEvent('strategy')).toMatchObject({ fromDeck: true, laterals: 3 });
});

test('D35: the highest card within the attribute does best, then the highest over it, and no card worst', () => {
  const ranks = Array.from({ length: 14 }, (_, rank) => rank);
  expect(ranks.sort((a, b) => meritOf(b, 8) - meritOf(a, 8))).toEqual([
    8, 7, 6, 5, 4, 3, 2, 1, 13, 12, 11, 10, 9, 0,
  ]);
  expect(meritOf(1, 2)).toBeGreaterThan(meritOf(13, 11));
  expect(meritOf(6, 6)).toBe(meritOf(6, 11));
});
