import { expect, test } from 'vitest';
import { cay, chart, stone } from './survey';
import { card, lagoon } from './table';

/** Spends a quiet turn on each of some islands, and tells where a search was made. */
function searched(game, islands) {
  for (const island of islands) game.placed(chart.islands[island].centre).passesQuietly();
  return game.eventsOf('searched').map(({ island }) => island);
}

test.each([
  ['2♥', 1, 0],
  ['10♣', 0, 1],
  ['J♦', 2, 0],
  ['Qb', 0, 2],
  ['Kr', 2, 0],
  ['A♥', 3, 0],
  ['A♠', 0, 3],
])('B21: %s finds %i red and %i black', (name, red, black) => {
  const game = lagoon().withCrewIn('island').turns('2').turns(name);
  expect(game.crew().tokens).toEqual({ red, black });
  expect(game.asked.key).toBe('2/0/move');
});

test('B21: the search needs no order, comes on the turn of the climb, and needs the colour', () => {
  const game = lagoon().placed('beach').climbs(cay).turns('2');
  expect(game.asked.for).toBe('search');
  expect(game.refusalOf(card('7'))).toContain('colour');
});

test('B21: there is no search on a beach, or after an encounter even if it is won', () => {
  expect(lagoon().withCrewIn('beach').turns('2').asked.key).toBe('2/0/move');
  expect(lagoon().withCrewIn('island').turns('K 2').turns('K K K K').asked.key).toBe('2/0/move');
});

test('B22: a crew searches an island twice at most, and two islands at most', () => {
  expect(searched(lagoon(), [0, 1, 2, 0, 0, 2, 1, 1, 3])).toEqual([0, 1, 0, 1]);
});

test('B22: an island where the crew only fought does not count', () => {
  const game = lagoon().withCrewIn(chart.islands[0].centre).turns('K 2').turns('K K K K');
  expect(searched(game, [1, 2, 0])).toEqual([1, 2]);
});

test.each([1, 2, 3, 4, 5])('B22: islandsPerCrew %i allows that many islands', (islandsPerCrew) => {
  expect(searched(lagoon({ islandsPerCrew }), [0, 1, 2, 3, 4])).toHaveLength(islandsPerCrew);
});

test('B22: the limits are for each crew', () => {
  const game = lagoon({ crews: 2 });
  searched(game, [cay, cay]);
  expect(game.placed('island', 1).allStay().turns('2 2').asked).toMatchObject({ for: 'search', seat: 1 });
});

test('B22: the temple island cannot be searched', () => {
  expect(lagoon().placed(stone(1)).crosses('clear').asked.key).toBe('2/0/straw/3');
});
