import { expect, test } from 'vitest';
import { Film } from './film';
import { watch } from './watch';

const film = () => new Film([560, 360], 150).wait(300);

const cardsIn = async (played) => (await watch(played)).cards.join(', ');

test('each card on a pile counts once, and nothing runs while the pile lies still', async () => {
  const { cards, lastRunAt } = await watch(
    film().lay('7H').wait().lay('QS', 0.1, 0.05, 12).wait().lay('10C', -0.05, 0, -170).wait(9000),
  );
  expect(cards).toEqual(['7♥', 'Q♠', '10♣']);
  expect(lastRunAt).toBeLessThan(4000);
});

test('a hand that passes over the pile, or rests on it, is no card', async () => {
  expect(await cardsIn(film().lay('9D').wait().passHand().wait().passHand(0, 0, 1500))).toBe('9♦');
});

test.each([
  ['beside it', 0.9, 0, 0],
  ['half on it', 0.25, 0.1, 10],
  ['nearly on it', 0.04, 0.02, 2],
  ['exactly on it', 0, 0, 0],
])('the same card again, %s, counts again', async (_, ...place) => {
  expect(
    await cardsIn(
      film()
        .lay('7H')
        .wait()
        .lay('7H', ...place),
    ),
  ).toBe('7♥, 7♥');
});

test.each([
  ['a little', 0.03, 0.01, 0],
  ['and turned', 0.1, -0.06, 14],
  ['well aside', 0.5, 0.1, 0],
])('a card that is nudged %s does not, on the table or on a pile', async (_, ...push) => {
  const played = film()
    .lay('4S')
    .wait()
    .nudge(...push)
    .wait()
    .lay('KD', push[0] + 0.06, 0.03, -7)
    .wait();
  expect(await cardsIn(played.nudge(...push))).toBe('4♠, K♦');
});

test('a pile that is uncovered, pushed and cleared adds nothing, and its cards count when they come again', async () => {
  const played = film().lay('2C').wait().lay('JH', 0.2, 0, 9).wait().lay('5D', 0.1, 0.1, -8).wait();
  played.clear(1).wait().nudge(-0.2, 0.05, 0, 2).wait().clear().wait();
  expect(await cardsIn(played.lay('JH', 0, 0.05, 9).wait().lay('5D', 0.3, 0, 0))).toBe('2♣, J♥, 5♦, J♥, 5♦');
});

test('a card that shows up in a new place, under one that was taken off, is not counted unasked', async () => {
  const played = film().lay('JH', 0.2, 0, 9).wait().lay('5D', 0.1, 0.1, -8).wait();
  expect(await cardsIn(played.nudge(-0.2, 0.05, 0, 2).wait().clear(1).wait())).toMatch(
    /^J♥, 5♦(, J♥ again\?)?$/,
  );
});

test('a card counts although its twin is lower in the pile', async () => {
  const played = film().lay('8S').wait().lay('AD', 0.05, 0.05, 6).wait().lay('8S', -0.1, 0, -9);
  expect(await cardsIn(played)).toBe('8♠, A♦, 8♠');
});

test('a row that is laid without a pause is taken in the order of laying', async () => {
  const played = film().lay('3H', 1.2).lay('KC', -1.2).lay('6S', 0.4).lay('AD', -0.4);
  expect(await cardsIn(played)).toBe('3♥, K♣, 6♠, A♦');
});

test('a back is no card, and a joker keeps its place in the order', async () => {
  const played = film().lay('back', -1.1).wait(800).lay('joker').wait(800).lay('5S', 0.1, 0, 8);
  expect(await cardsIn(played)).toBe('?, 5♠');
});

test('cards that lay there before the camera began are not counted', async () => {
  const played = new Film([560, 360], 150);
  played.cards.push({ name: 'QH', x: -0.8, y: 0, angle: 5 });
  expect(await cardsIn(played.wait(900).lay('2D', 0.5))).toBe('2♦');
});

test("no card of a player's hand is alone, and the one that she then plays is", async () => {
  const { arrivals } = await watch(film().strayFan(['AS', '9H', 'KD', '4C', '6H']).wait(700).lay('KD', 0.9));
  expect(arrivals.length).toBeGreaterThan(2);
  expect(arrivals.filter(({ isAlone }) => isAlone)).toMatchObject([
    { sure: { rank: 'K', suits: 'D' }, mayBeOld: false },
  ]);
});

test('a pile that a sheet has hidden for long is not counted again', async () => {
  const played = film().lay('9D').wait();
  const pile = played.cards;
  played.cards = [...pile, { name: 'sheet', x: 0, y: 0, angle: 0 }];
  played.wait(16_000).passHand(1.2).wait();
  played.cards = pile;
  expect(await cardsIn(played.wait())).toBe('9♦');
});

test('a twin that lands neatly on a buried card is asked about', async () => {
  expect(await cardsIn(film().lay('7H').wait().lay('KS').wait().lay('7H'))).toBe('7♥, K♠, 7♥ again?');
});
