import { expect, test } from 'vitest';
import { fullDeck, suits } from '../../../engine/cards';
import { endsMove, resultOfBlock } from '../../../games/derby/rules/activation/block-result';
import { foulOf } from '../../../games/derby/rules/activation/foul';
import { cardOf, valueOf } from '../../../games/derby/rules/cards/cards';
import { chanceSafe, chanceToDodge, chanceToLand, chanceUnmet } from '../../../games/derby/rules/odds/block';
import { foulOdds } from '../../../games/derby/rules/odds/foul';
import { chanceUnbeaten } from '../../../games/derby/rules/odds/pace';
import { hiddenHand, unseenCards } from '../../../games/derby/rules/odds/unseen';
import { bout, card, meeting, rink } from './rink';

const cards = (names) => names.split(' ').map(card);
const choose = (items, size) =>
  size === 0
    ? [[]]
    : items.flatMap((item, i) => choose(items.slice(i + 1), size - 1).map((rest) => [item, ...rest]));
const shareOf = (all, wanted) => all.filter(wanted).length / all.length;
const seenBy = (game, ...seats) => ({ ...game.referee.staticData, state: game.view(...seats) });

const hand = { size: 3, unseen: cards('A♠ 4♠ 8♠ K♠ 3♥ 7♥ 9♥ 6♦ 7♦ Q♦ 2♣ 8♣') };
const everyHand = choose(hand.unseen, hand.size);
const everyTerms = [true, false].map((full) => ({ strength: 8, poise: 7, lane: 3, full }));
const stops = (terms, block, guards) => endsMove(resultOfBlock(terms, block, guards).result);

test.each(['7♣', '8♥ 2♦', '10♣', 'K♥ 5♣'])('the odds of %s are those of trying every hand', (names) => {
  const played = cards(names);
  for (const terms of everyTerms) {
    const landed = { ...terms, full: false };
    expect(chanceUnmet(terms, played, hand)).toBeCloseTo(
      shareOf(everyHand, (held) => stops(landed, played, held)),
      12,
    );
    const blocksFrom = (held) => [...choose(held, 1), ...choose(held, 2)];
    expect(chanceSafe(terms, played, hand)).toBeCloseTo(
      shareOf(everyHand, (held) => !blocksFrom(held).some((block) => stops(terms, block, played))),
      12,
    );
  }
});

test('landing and dodging are counted over every set of different suits', () => {
  const [terms] = everyTerms;
  const aces = suits.map((suit) => card(`A${suit}`));
  const resultOf = (block, guards) => resultOfBlock(terms, block, guards).result;
  for (const size of [1, 2, 3])
    for (const played of ['8♣', '8♣ 7♥', '8♣ 7♣'].map(cards)) {
      const sets = choose(aces, size);
      expect(chanceToLand(played, size)).toBe(shareOf(sets, (set) => resultOf(played, set) !== 'dodged'));
      expect(chanceToLand(played, size, 2)).toBe(shareOf(sets, (set) => resultOf(played, set) === 'down'));
      expect(chanceToDodge(played, size)).toBe(shareOf(sets, (set) => resultOf(set, played) === 'dodged'));
    }
});

test("a pack card's odds are those of trying every hand, with ties going as the rules say", () => {
  const game = rink({ cards: ['dealt', 'dealt'], options: { preset: 'club-night' } });
  for (const seat of [0, 1]) game.downTo(seat, 'stock', 5).downTo(seat, 'hand', 3);
  for (const seat of [0, 1]) {
    const theirs = game.deck(1 - seat);
    const pool = [...theirs.hand, ...theirs.stock].map(cardOf);
    const winsTies = seat === 1;
    for (const own of fullDeck.slice(0, 13)) {
      const merit = (each) => valueOf(each) + (valueOf(each) <= 8 ? 13 : 0);
      const wins = (held) => held.every((each) => merit(own) + Number(winsTies) > merit(each));
      expect(chanceUnbeaten(seenBy(game, seat), seat, own)).toBeCloseTo(shareOf(choose(pool, 3), wins), 12);
    }
  }
});

test('a screen that holds both hands uses only what one coach has seen', () => {
  for (const preset of ['rookie', 'club-night', 'full']) {
    const game = bout({ cards: ['dealt', 'dealt'], options: { preset } }).acceptsAll(
      ...['start', 'line-up', 'bench', 'lay'],
    );
    const both = seenBy(game, 0, 1);
    for (const seat of [0, 1]) {
      expect(unseenCards(both, seat, 0)).toEqual(unseenCards(seenBy(game, 0), seat, 0));
      expect(unseenCards(both, seat, null)).toEqual(unseenCards(seenBy(game), seat, null));
    }
    const { size, unseen } = hiddenHand(both, 1, 0);
    expect(size).toBe(game.hands[1]);
    expect(unseen).toEqual(expect.arrayContaining(game.deck(1).hand.map(cardOf)));
    expect(unseenCards(both, 0, 0)).not.toContainEqual(cardOf(game.deck(0).hand[0]));
  }
});

test("a real blocker's face-down cards still count as her hand", () => {
  const game = meeting();
  const { size } = hiddenHand(seenBy(game), 1, null);
  expect(hiddenHand(seenBy(game.turns('8♣ 7♥')), 1, null).size).toBe(size);
});

/** B has set off with a real deck, and W's dealt 5♣ only jostles her. */
function losingABlock(left) {
  const game = rink({ cards: ['real', 'dealt'], W: { soul: 6 } }).holding(1, '5♣');
  game.orders('always').umpire('orders', { seat: 1, block: 'always', whip: 'never', foul: 'always' });
  game
    .at({ B: [12, 3], W: [14, 5] })
    .moves('B', '4 A', 2)
    .straightOn();
  return game.downTo(1, 'stock', left).plays('5♣').turns('6♥').declines();
}

/** Plays the foul through the rules with every top card, and every card that could follow it. */
function everyFoul({ referee, state, asked }) {
  const risked = referee.apply(state, asked, true).state;
  const stockOf = ({ coaches }) => coaches[1].deck.stock.map(cardOf);
  return stockOf(risked).map((top) => {
    const step = referee.apply(risked, referee.questions(risked)[0], top);
    const works = step.events.find(({ type }) => type === 'foul').does === 'better';
    const { result } = step.events.find(({ type }) => type === 'blocked');
    return { result, works, seen: works ? shareOf(stockOf(step.state), (next) => valueOf(next) > 6) : 0 };
  });
}

test.each([30, 1, 0])("a foul's odds with %i cards in the deck are those of playing every one", (left) => {
  const game = losingABlock(left);
  expect(game.waitsFor).toBe('foul W');
  const own = seenBy(game, 1);
  const odds = foulOdds(own, foulOf(own), 1);
  const fouls = everyFoul(game);
  for (const { result } of fouls)
    expect(odds.results.get(result)).toBe(shareOf(fouls, (each) => each.result === result));
  expect(odds.works).toBe(shareOf(fouls, ({ works }) => works));
  expect(odds.seen).toBeCloseTo(fouls.reduce((sum, { seen }) => sum + seen, 0) / fouls.length, 12);
});
