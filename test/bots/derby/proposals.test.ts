import { expect, test } from 'vitest';
import { derbyBots } from '../../../games/derby/bots';
import { guess } from '../../../games/derby/bots/expert/guess';
import { reasonFor } from '../../../games/derby/rules/advice/reasons';
import { heldOf } from '../../../games/derby/rules/cards/cards';
import { seeded } from '../../../engine/random';
import { clubNight, held, rink, rookies } from '../../rules/derby/rink';
import { botViewOf } from './sitting';

const dealt = { cards: ['dealt', 'dealt'] };
const boutOf = (game, seat = game.asked.seat) => ({ ...game.referee.staticData, state: game.view(seat) });
const reasonIn = (game) => reasonFor(boutOf(game), game.asked);
const seenIn = (game) => botViewOf(game.referee, game.state, game.asked);
const hintIn = (game) => derbyBots.hint(seenIn(game), seeded('hint'));
const choices = (level, game, times) =>
  Array.from(
    { length: times },
    (_, seed) => derbyBots.levels[level].decide(seenIn(game), seeded(seed)).cards[0],
  );

const opening = () => clubNight(dealt).holding(0, '8♠ Q♦ K♦ K♥ 2♦ 3♦ A♦');

test('the pack card proposed meets their jammer and bids for the pace, and says so', () => {
  const game = opening();
  expect(game.asked.proposal).toEqual({ cards: held('8♠') });
  expect(reasonIn(game)).toBe('A Gauntlet has two blocks for their jammer, and it could win the pace');
  expect(hintIn(game).why).toBe(
    'Play the 8♠, because a Gauntlet has two blocks for their jammer, and it could win the pace.',
  );
});

test('a blocker is not confused while one card would spare her', () => {
  const game = rink(dealt).up('B').holding(0, 'K♠ K♥ K♦ Q♠ Q♥ J♠ J♥ 10♠ 9♠ 3♦');
  expect(game.asked.proposal.card).toBe(held('3♦')[0]);
});

test('with a real deck, a blocker is proposed the thrust that keeps her with the pack', () => {
  const thrustAt = (distance, thrust) =>
    rink()
      .at({ B: [distance, 1] })
      .having('B', { thrust })
      .up('B').state.activation.thrust;
  expect([thrustAt(-12, 1), thrustAt(-1, 1), thrustAt(2, 2)]).toEqual([2, 1, 1]);
});

test('a route is proposed with the points that it scores', () => {
  const game = rink()
    .at({ E: [30, 6] })
    .moves('E', '8 4', 2);
  expect(reasonIn(game)).toMatch(/^Scores 4 points, /);
});

test('a rookie is never told of a lead jammer, or of suits', () => {
  const game = rookies().moves('E', '8 6', 2);
  expect(reasonIn(game)).toMatch(/^Scores 4 points/);
  expect(hintIn(game).why).not.toMatch(/lead|suit/);
});

test('with a real deck, a hint says which suits and ranks make a good pack card', () => {
  expect(hintIn(clubNight())).toEqual({
    answer: null,
    why: 'Play a spade or a club as near 8 as you can without going over, because their jammer is coming and only the black suits block.',
  });
});

test('the novice mostly takes the proposal, and now and then plays a king that cannot win the pace', () => {
  const played = choices('novice', opening(), 80);
  const lapses = played.filter((card) => card !== held('8♠')[0]);
  expect(lapses.length).toBeGreaterThan(2);
  expect(lapses.length).toBeLessThan(20);
  expect(held('K♦ K♥')).toEqual(expect.arrayContaining([...new Set(lapses)]));
});

test('club mixes between pack cards that are nearly as good', () => {
  const game = clubNight(dealt).holding(0, '8♠ 8♣ K♣ K♥ 2♥ 3♦ A♦');
  expect(new Set(choices('club', game, 60))).toEqual(new Set(held('8♠ 8♣')));
});

test('the expert guesses that a face-down pack card is black more often than chance would have it', () => {
  const game = opening().plays('2♦');
  const guesses = Array.from({ length: 60 }, (_, seed) => guess(boutOf(game, 1), seeded(seed)));
  for (const { jam, coaches } of guesses) expect(coaches[0].deck.hand).toContain(heldOf(jam.bids[0].card));
  expect(guesses.filter(({ jam }) => 'SC'.includes(jam.bids[0].card.suits)).length).toBeGreaterThan(38);
});
