import { expect, test } from 'vitest';
import { seeded } from '../../../engine/random';
import { stone } from './survey';
import { card, lagoon } from './table';

const table = {
  deep: { 10: 'shark', J: 'elasmosaur', Q: 'elasmosaur', K: 'tylosaur', 'A♣': 'tylosaur' },
  shallows: { 10: 'shark', J: 'pteranodon', Q: 'elasmosaur', K: 'elasmosaur', 'A♣': 'tylosaur' },
  beach: { J: 'pteranodon', Q: 'velociraptor', K: 'velociraptor', 'A♣': 'tyrannosaur' },
  island: { J: 'pteranodon', Q: 'pteranodon', K: 'velociraptor', 'A♣': 'velociraptor' },
};
const terrains = Object.keys(table);
const everyRank = '2 3 4 5 6 7 8 9 10 J Q K A♣'.split(' ');
const swimmers = () => lagoon().having({ integrity: 0 });

test.each(terrains)('B10: each card brings what the table says: %s', (terrain) => {
  const met = everyRank.map((name) => swimmers().withCrewIn(terrain).turns(name).lastEvent('met')?.creature);
  expect(met).toEqual(everyRank.map((name) => table[terrain][name]));
});

test.each([
  ['shark', 7, 3, 'deep', '10'],
  ['pteranodon', 8, 3, 'beach', 'J'],
  ['velociraptor', 8, 3, 'beach', 'Q'],
  ['elasmosaur', 32, 1, 'deep', 'J'],
  ['tylosaur', 48, 1, 'deep', 'K'],
  ['tyrannosaur', 48, 1, 'beach', 'A♦'],
])('B10: a %s has %i hits, and a closing 9 brings %i', (creature, hits, count, terrain, name) => {
  const game = swimmers().having({ men: 1 }).withCrewIn(terrain).turns(`${name} 9`);
  expect(game.crew().met).toEqual([{ creature, count }]);
  expect(game.turns('2').lastEvent('fired')).toMatchObject({ creature, hits });
});

test('B10: an encounter ace must be known to be a spade or not, and no other card needs a suit', () => {
  const game = lagoon().withCrewIn('deep');
  expect(game.refusalOf(card('A'))).toContain('spade');
  expect(game.refusalOf(card('Ab'))).toContain('spade');
  expect(game.turns('K Ar').crew().met).toHaveLength(2);
});

test('B11: cards are turned until one is no encounter, and the chain is fought together', () => {
  const game = lagoon().withCrewIn('deep').turns('J K Q');
  expect(game.asked.for).toBe('encounter');
  expect(game.turns('9').state.fight.foes.map(({ creature }) => creature)).toEqual([
    'elasmosaur',
    'tylosaur',
    'elasmosaur',
  ]);
});

test('B11: a ten that is an encounter chains like any other', () => {
  expect(swimmers().withCrewIn('deep').turns('10 10 J 2 5').crew().met).toEqual([
    { creature: 'shark', count: 1 },
    { creature: 'shark', count: 2 },
    { creature: 'elasmosaur', count: 1 },
  ]);
});

test('B12: for a crew in a launch a ten closes the chain', () => {
  expect(lagoon().withCrewIn('shallows').turns('J 10').crew().met).toEqual([
    { creature: 'pteranodon', count: 3 },
  ]);
});

test('B12: with sharksAttackLaunches a ten brings sharks in water, which can damage the launch', () => {
  const game = lagoon({ sharksAttackLaunches: true }).withCrewIn('deep').turns('10 5');
  expect(game.crew().met).toEqual([{ creature: 'shark', count: 2 }]);
  expect(game.aims(0, 0, 0, 0).turns('2 2 2 2').turns('6').crew().integrity).toBe(24);
  expect(game.withCrewIn('beach').turns('10').lastEvent('closed').quiet).toBe(true);
});

test('B13: each further pack turns a card that is only a size', () => {
  const sizes = everyRank.map(
    (name) => lagoon().withCrewIn('beach').turns(`J Q 2 ${name}`).crew().met[1].count,
  );
  expect(sizes).toEqual([1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6]);
});

test('B13: the closing card sizes the first pack, even when a single creature came before it', () => {
  const game = lagoon().withCrewIn('beach').turns('A♥ Q 7');
  expect(game.crew().met.map(({ count }) => count)).toEqual([1, 2]);
  expect(game.asked.for).toBe('aim');
});

test("B13: a crew sizes all its packs before the next crew's card", () => {
  const game = lagoon({ crews: 2 }).withCrewIn('beach', 'deep').turns('J J J 2 3');
  expect(game.asked).toMatchObject({ for: 'size', seat: 0 });
  expect(game.turns('A').asked).toMatchObject({ for: 'encounter', seat: 1 });
});

test.each(terrains)('B14: the ace of spades wakes Bog-A-Ten and voids its own chain: %s', (terrain) => {
  const game = lagoon({ crews: 2 }).withCrewIn(terrain, 'beach').turns('K A♠');
  expect(game.eventsOf('woke')).toHaveLength(1);
  expect(game.crew().met).toEqual([]);
  expect(game.asked.for).not.toBe('encounter');
});

test('B14: Bog-A-Ten is asleep again next turn', () => {
  const game = lagoon().withCrewIn('beach').turns('A♠').allStay();
  expect(game.asked.key).toBe('2/0/encounter/0');
});

test('B14: the traps of the temple are no encounter, and still spring', () => {
  const game = lagoon({ crews: 2 }).placed(stone(2), 0).placed('beach', 1).allStay();
  expect(game.turns('A♠').asked).toMatchObject({ for: 'straw', seat: 0, index: 3 });
});

test('B15: swimmers, crews in the shallows and crews sitting out draw no straw', () => {
  const game = lagoon({ crews: 5 }).having({ integrity: 0 }, 0).placed('shallows', 2).wishes('sit-out', 3);
  const { lots } = game.allStay().turns('A♠').asked.ask;
  expect(lots.map(({ label, key }) => `${key} ${label}`)).toEqual(['2 Blue', '5 Purple']);
  expect(game.draws(4).asked).toMatchObject({ for: 'ball', seat: 4 });
});

test('B15: the only launch in deep water is attacked without a draw', () => {
  const game = lagoon({ crews: 2 }).withCrewIn('beach', 'deep').turns('A♠');
  expect(game.asked).toMatchObject({ for: 'ball', seat: 1 });
});

test('B15: a crew on an island whose encounter is void may search', () => {
  const game = lagoon({ crews: 2 }).withCrewIn('island', 'beach').turns('K 5').turns('A♠');
  expect(game.asked).toMatchObject({ for: 'search', seat: 0 });
});

test.each([2, 4, 6, 8])('B16: ball %i is that many tentacles of 10 hits', (ball) => {
  const game = lagoon().withCrewIn('deep').turns('A♠').draws(ball);
  expect(game.state.fight.foes).toHaveLength(ball);
  expect(game.accepts().turns('2 2 2 2').lastEvent('fired')).toMatchObject({
    creature: 'tentacle',
    hits: 10,
  });
});

test('B16: the bag holds 2, 4, 6 and five 8s, and each ball goes back', () => {
  const game = lagoon({ lots: 'dealt' }).withCrewIn('deep').turns('A♠');
  const bag = () => game.referee.shuffle(game.state, game.asked, seeded(1)).map(({ lot }) => lot);
  const first = game.asked.draw;
  expect(bag().sort().join('')).toBe('24688888');

  game.draws(2).accepts().turns('K K K K').allStay().turns('A♠');
  expect(bag().sort().join('')).toBe('24688888');
  expect(game.asked.draw.shuffle).not.toBe(first.shuffle);
});
