import { expect, test } from 'vitest';
import { lagoon } from './table';

const larger = (options) => lagoon({ bestiary: true, ...options });
const swimmers = (options) => larger(options).having({ integrity: 0 });
const brings = (game, where, name) => game.withCrewIn(where).turns(name).lastEvent('met')?.creature;

/** Four cards that bring a full crew's firepower to a total. */
function cardsFor(firepower) {
  const share = (man) => Math.floor((firepower - 18 + man) / 4);
  return [0, 1, 2, 3]
    .map((man) => ({ 11: 'J', 12: 'Q', 13: 'K', 14: 'A' })[share(man)] ?? share(man))
    .join(' ');
}

test.each([
  ['compsognathus', 0, 6, 'beach', 'J♣'],
  ['protoceratops', 5, 1, 'island', 'J♣'],
  ['gallimimus', 7, 3, 'beach', 'Q♣'],
  ['pteranodon', 8, 3, 'beach', 'J♥'],
  ['velociraptor', 8, 3, 'beach', 'Q♥'],
  ['shark', 10, 3, 'deep', '10'],
  ['baryonyx', 12, 1, 'beach', 'Q♠'],
  ['nanotyrannus', 15, 1, 'beach', 'K♠'],
  ['phororhacos', 20, 1, 'beach', 'K♣'],
  ['stegosaurus', 20, 1, 'island', 'Q♣'],
  ['elasmosaur', 32, 1, 'deep', 'J'],
  ['allosaurus', 40, 1, 'beach', 'A♣'],
  ['styracosaurus', 40, 1, 'island', 'Q♠'],
  ['chasmosaurus', 48, 1, 'island', 'K♣'],
  ['tylosaur', 48, 1, 'deep', 'K'],
  ['tyrannosaur', 48, 1, 'beach', 'A♦'],
  ['triceratops', 60, 1, 'island', 'K♠'],
  ['sauropod', 70, 1, 'island', 'A♣'],
])('B31: the %s has %i hits, and a closing 8 brings %i', (creature, hits, count, where, name) => {
  const game = larger({ sharksAttackLaunches: true }).withCrewIn(where).turns(`${name} 8`);
  expect(game.crew().met).toEqual([{ creature, count }]);
  if (count > 1) game.aims(0, 0, 0, 0);
  expect(game.turns('2 2 2 2').lastEvent('fired').hits).toBe(hits);
});

test('B31: a pack of Compsognathus is doubled, by the closing card or by a card of its own', () => {
  const game = larger().withCrewIn('beach').turns('J♣ J♠ 2 A♠');
  expect(game.crew().met.map(({ count }) => count)).toEqual([2, 12]);
});

test('B31: a Compsognathus kills only on an ace', () => {
  const game = larger()
    .withCrewIn('beach')
    .turns('J♣ 8')
    .aims(0, 0, 0, 0)
    .turns('2 2 2 2')
    .turns('10 J Q K A♠');
  expect(game.resultsOf('attacked')).toEqual(['missed', 'missed', 'missed', 'missed', 'killed']);
});

test('B31: 8 kills a Gallimimus, and 7 does not', () => {
  const game = larger().withCrewIn('beach').turns('Q♣ 8').aims(0, 0, 1, 2).turns('2 2 4 3');
  expect(game.volleys.slice(1)).toEqual(['8 killed', '7 unharmed']);
});

test('B31: two thirds of 70 does not worry a Sauropod, and the most that a crew can fire does not kill it', () => {
  const firing = (cards) => larger({ jokers: 4 }).withCrewIn('island').turns('A♣ 2').turns(cards).volleys;
  expect(firing(cardsFor(47))).toEqual(['47 unharmed']);
  expect(firing('joker joker joker joker')).toEqual(['78 driven-off']);
});

test.each([
  [27, 40, 'beach', 'A♣'],
  [32, 48, 'deep', 'K'],
  [40, 60, 'island', 'K♠'],
])(
  'B32: %i up to %i drives off a creature of that many hits, and it does not attack',
  (least, hits, where, name) => {
    const firing = (firepower) => larger().withCrewIn(where).turns(`${name} 2`).turns(cardsFor(firepower));
    expect(firing(least - 1)).toMatchObject({ volleys: [`${least - 1} unharmed`], due: 'attack 0' });
    expect(firing(least)).toMatchObject({ volleys: [`${least} driven-off`], due: 'move 0' });
    expect(firing(hits).lastEvent('fired')).toMatchObject({ outcome: 'driven-off', rule: 'B32' });
    expect(firing(hits + 1).volleys).toEqual([`${hits + 1} killed`]);
  },
);

test('B32: two thirds is rounded up, so an Elasmosaur stays for 21 and leaves for 22', () => {
  const firing = (cards) => larger().having({ men: 2 }).withCrewIn('deep').turns('J 2').turns(cards).volleys;
  expect([firing('5 6'), firing('6 6')]).toEqual([['21 unharmed'], ['22 driven-off']]);
});

test('B32: a creature of 10 hits attacks unless it is dead, and one of 12 can be driven off', () => {
  const sharks = swimmers().having({ men: 1 }).withCrewIn('deep').turns('10 2').turns('10');
  expect(sharks).toMatchObject({ volleys: ['10 unharmed'], due: 'attack 0' });
  const tentacles = larger().allStay().turns('A♠').draws(2).aims(0, 0, 0, 1).turns('2 2 2 6');
  expect(tentacles).toMatchObject({ volleys: ['20 killed', '10 unharmed'], due: 'attack 0' });
  expect(larger().having({ men: 1 }).withCrewIn('beach').turns('Q♠ 2 2').volleys).toEqual(['8 driven-off']);
});

test('B32: without the bestiary nothing is driven off', () => {
  expect(lagoon().withCrewIn('deep').turns('Q 2').turns(cardsFor(32)).volleys).toEqual(['32 unharmed']);
});

test.each([
  ['J♣', 'compsognathus', 'protoceratops'],
  ['J♠', 'compsognathus', 'compsognathus'],
  ['Q♣', 'gallimimus', 'stegosaurus'],
  ['Q♠', 'baryonyx', 'styracosaurus'],
  ['K♣', 'phororhacos', 'chasmosaurus'],
  ['K♠', 'nanotyrannus', 'triceratops'],
  ['A♣', 'allosaurus', 'sauropod'],
])('B33: %s brings %s on a beach and %s on an island', (name, ...creatures) => {
  expect(['beach', 'island'].map((where) => brings(larger(), where, name))).toEqual(creatures);
});

test.each([
  ['deep', '♠♥♦♣'],
  ['shallows', '♠♥♦♣'],
  ['beach', '♥♦'],
  ['island', '♥♦'],
])('B33: %s, the suits %s read as in B10', (where, suits) => {
  const names = ['9', '10', 'J', 'Q', 'K', 'A'].flatMap((rank) => [...suits].map((suit) => rank + suit));
  const table = (bestiary) => names.map((name) => brings(swimmers({ bestiary }), where, name));
  expect(table(true)).toEqual(table(false));
});

test('B33: the ace of spades still wakes Bog-A-Ten on land', () => {
  expect(larger().withCrewIn('island').turns('A♠').eventsOf('woke')).toHaveLength(1);
});

test.each([
  ['deep', ['rank', 'rank', 'rank', 'rank', 'spades']],
  ['beach', ['rank', 'colour', 'black-suit', 'black-suit', 'black-suit']],
  ['island', ['rank', 'black-suit', 'black-suit', 'black-suit', 'black-suit']],
])('B33: %s, no more of the suit is asked for than tells creatures apart', (where, needs) => {
  expect(larger().withCrewIn(where).needs('10 J Q K A')).toEqual(needs);
});

test('B33: a black queen on land is refused until its suit is known', () => {
  const game = larger().withCrewIn('beach');
  expect(game.refusalOf({ rank: 'Q', suits: 'SC' })).toContain('its suit, if it is black');
  expect(
    game
      .turns('Qr Jb')
      .crew()
      .met.map(({ creature }) => creature),
  ).toEqual(['velociraptor', 'compsognathus']);
});

const cavemen = (options) => lagoon({ neanderthals: true, ...options });

test('B34: a ten on land brings Neanderthals, and a ten in water does not', () => {
  const met = ['beach', 'island', 'deep', 'shallows'].map((where) => brings(cavemen(), where, '10'));
  expect(met).toEqual(['neanderthal', 'neanderthal', undefined, undefined]);
  expect(brings(larger(), 'beach', '10')).toBeUndefined();
});

test('B34: they come as a pack, and their ten keeps the chain going', () => {
  expect(cavemen().withCrewIn('island').turns('10 10 9 K').crew().met).toEqual([
    { creature: 'neanderthal', count: 3 },
    { creature: 'neanderthal', count: 5 },
  ]);
});

test('B34: each has 7 hits, and turns one attack card whether it is dead, hit or ignored', () => {
  const game = cavemen().withCrewIn('beach').turns('10 8').aims(0, 0, 0, 1).turns('2 2 2 3').turns('A 10 Q');
  expect(game.volleys).toEqual(['20 killed', '7 unharmed']);
  expect(game.resultsOf('attacked')).toEqual(['killed', 'missed', 'killed']);
  expect(game.state.lastFight.foes.map(({ fate }) => fate)).toEqual(['killed', 'attacked', 'attacked']);
});

test('B34: a dead Neanderthal can wipe out the crew that killed it', () => {
  const game = cavemen().having({ men: 1 }).withCrewIn('beach').turns('10 2').turns('K').turns('J');
  expect([game.volleys, game.eventsOf('wiped-out').length]).toEqual([['19 killed'], 1]);
});

test('B34: passed to a launch, their number cards and jokers still miss', () => {
  const game = cavemen({ crews: 2, jokers: 2 }).withCrewIn('beach', 'deep').turns('joker 10 8 2').passes(1);
  game.aims(0, 0, 0, 0).turns('2 2 2 2').turns('9 joker K');
  expect(game.resultsOf('attacked')).toEqual(['missed', 'missed', 'killed']);
  expect(game.crew(1)).toMatchObject({ men: 3, integrity: 30 });
});
