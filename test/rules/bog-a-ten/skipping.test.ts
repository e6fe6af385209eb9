import { expect, test } from 'vitest';
import { lagoon } from './table';

// Four men bring 18 before any card, and each card adds 2 to 14. An Elasmosaur has 32 hits, and a Tylosaur 48.
const facing = (cards, options, set) => {
  const game = lagoon(options);
  return (set ? game.having(set) : game).withCrewIn('deep').turns(cards);
};
const offered = (game) => game.asked.offer?.id;

test('B17: the cards may be skipped once the lowest would kill, and not one point sooner', () => {
  expect(offered(facing('J 2').turns('8'))).toBeUndefined();
  expect(facing('J 2').turns('8').refusalOf({ lot: 'skip' })).toContain('not a card');
  const game = facing('J 2').turns('9').skipsTheCards();
  expect(game.lastEvent('skipped').cards).toBe(3);
  expect(game.lastEvent('fired')).toMatchObject({ firepower: 33, atLeast: true, outcome: 'killed' });
});

test('B17: so they may once the highest would fail, and the creature then strikes back', () => {
  expect(offered(facing('K 2').turns('2 2 K'))).toBeUndefined();
  const game = facing('K 2').turns('2 2 Q').skipsTheCards();
  expect([game.lastEvent('fired').outcome, game.due]).toEqual(['unharmed', 'attack 0']);
});

test('B17: a joker that could be turned or played keeps the volley open', () => {
  expect(offered(facing('K 2', { jokers: 1 }).turns('2 2 Q'))).toBeUndefined();
  expect(facing('K 2', {}, { jokers: 1 }).turns('2 2 Q').playsJoker().volleys).toEqual(['49 killed']);
});

test('B17: it must be certain for every creature that is aimed at', () => {
  const raptors = () => lagoon().withCrewIn('island').turns('K 5');
  expect(offered(raptors().aims(0, 0, 1, 1))).toBe('skip');
  expect(offered(raptors().aims(0, 0, 0, 1))).toBeUndefined();
});

test('B17: a creature that may be driven off or killed is not yet certain', () => {
  expect(offered(facing('J 2', { bestiary: true }))).toBeUndefined();
});

test('B17: nothing is skipped before the aim is known', () => {
  const game = lagoon({ aimAfterCards: true }).withCrewIn('island').turns('K 5').turns('A A A');
  expect([game.due, offered(game)]).toEqual(['fire 0', undefined]);
});

test('B17: the cards may be turned all the same', () => {
  expect(facing('J 2').turns('9 3 3 3').lastEvent('fired')).not.toHaveProperty('atLeast');
});

test('B17: skipped cards stay in the shoe, real or dealt', () => {
  expect(facing('J 2').turns('9').skipsTheCards().state.shoe.turned).toBe(3);
  const game = facing('J 2', { cards: 'dealt' }).turns('9');
  const { draw } = game.asked;
  expect(game.skipsTheCards().allStay().asked.draw).toEqual(draw);
});
