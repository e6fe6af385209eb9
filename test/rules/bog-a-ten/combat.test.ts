import { expect, test } from 'vitest';
import { lagoon } from './table';

const threeRaptors = (options) => lagoon(options).withCrewIn('island').turns('K 10');
const tylosaurMissed = (game) => game.withCrewIn('deep').turns('K 5').turns('2 2 2 2');
const loneHero = () => lagoon().having({ men: 1 });

test('B5: a card is worth its number, then 11 to 14, and the ace of spades is like any other', () => {
  const values = '2 3 4 5 6 7 8 9 10 J Q K A♥ A♠'
    .split(' ')
    .map((name) => loneHero().withCrewIn('deep').turns(`K 5 ${name}`).lastEvent('fired').cards);
  expect(values).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 14]);
});

test('B17: aim is declared before the cards, which are turned hero first', () => {
  const game = threeRaptors();
  expect(game.asked.for).toBe('aim');
  expect(
    game
      .aims(2, 1, 1, 0)
      .turns('2 3 4 5')
      .eventsOf('shot')
      .map(({ weapon }) => weapon),
  ).toEqual([6, 4, 4, 4]);
  expect(game.eventsOf('fired').map(({ firepower }) => firepower)).toEqual([9, 15, 8]);
});

test('B17: with aimAfterCards the cards come first, and the proposal makes the most of them', () => {
  const game = threeRaptors({ aimAfterCards: true }).turns('2 2 5 9');
  expect(game.asked.for).toBe('aim');
  expect(
    game
      .accepts()
      .eventsOf('fired')
      .map(({ outcome }) => outcome),
  ).toEqual(['killed', 'killed', 'killed']);
});

test.each([false, true])(
  'B17: with one creature there is nothing to declare (aimAfterCards %s)',
  (aimAfterCards) => {
    expect(tylosaurMissed(lagoon({ aimAfterCards })).asked.for).toBe('attack');
  },
);

test('B17: a lone man declares only when the creatures differ', () => {
  expect(loneHero().withCrewIn('island').turns('K 10').asked.for).toBe('fire');
  expect(loneHero().withCrewIn('island').turns('K J 2 2').asked.for).toBe('aim');
});

test('B17: the proposal does not waste fire on what it cannot kill', () => {
  const game = lagoon().having({ men: 2 }).withCrewIn('beach').turns('A♥ J 2');
  expect(game.asked.proposal).toEqual({ aim: [1, 1] });
});

test('B18: firepower must exceed the hits', () => {
  const outcome = (name) => loneHero().withCrewIn('beach').turns(`J 2 ${name}`).lastEvent('fired');
  expect(outcome('2')).toMatchObject({ firepower: 8, outcome: 'unharmed' });
  expect(outcome('3')).toMatchObject({ firepower: 9, outcome: 'killed' });
});

test('B18: surplus does not pass to another creature', () => {
  const game = threeRaptors().aims(0, 0, 0, 0).turns('A A K K');
  expect(game.state.fight.foes.map(({ fate }) => fate)).toEqual(['killed', 'alive', 'alive']);
});

test.each(['J', 'Q', 'K', 'A♥', 'A♠'])('B19: a %s kills one man and spares the launch', (name) => {
  expect(tylosaurMissed(lagoon()).turns(name).crew()).toMatchObject({ men: 3, integrity: 30 });
});

test.each([
  ['deep', 20],
  ['shallows', 20],
  ['beach', 30],
  ['island', 30],
])('B19: on %s a 10 leaves the launch at %i', (terrain, integrity) => {
  const game = loneHero().withCrewIn(terrain).turns('J 2').turns('2').turns('10');
  expect(game.crew()).toMatchObject({ men: 1, integrity });
  expect(game.eventsOf('attacked')).toHaveLength(1);
});

test('B19: the hero dies last', () => {
  const game = lagoon().withCrewIn('deep').turns('K K K 2').accepts().turns('2 2 2 2').turns('J J J');
  expect(game.allStay().turns('K 2').turns('5').lastEvent('fired')).toMatchObject({ weapons: 6, cards: 5 });
});

test('B20: survivors attack after all the firing, in the order met, and then leave', () => {
  const game = lagoon().withCrewIn('beach').turns('Q A♥ J 5 2').aims(0, 0, 0, 0).turns('2 2 2');
  expect(game.eventsOf('fired')).toEqual([]);
  expect(
    game
      .turns('2')
      .turns('3 3 3')
      .eventsOf('attacked')
      .map(({ creature }) => creature),
  ).toEqual(['velociraptor', 'tyrannosaur', 'pteranodon']);
  expect(game.allStay().turns('2').asked.key).toBe('3/0/move');
});

test('B20: no more cards are turned against a dead crew, and the next crew fights', () => {
  const game = lagoon({ crews: 2 })
    .having({ men: 1 })
    .withCrewIn('island', 'deep')
    .turns('K 10')
    .turns('K 2');
  expect(game.turns('2').turns('K').asked).toMatchObject({ for: 'fire', seat: 1 });
});

test('B20: once the launch has sunk number cards miss, and high cards still kill', () => {
  const game = lagoon().having({ integrity: 5 }).withCrewIn('deep').turns('K K K 2').accepts();
  game.turns('2 2 2 2').turns('9 9 Q');
  expect(game.eventsOf('attacked').map(({ result }) => result)).toEqual(['damaged', 'missed', 'killed']);
  expect(game.eventsOf('sank')).toHaveLength(1);
});
