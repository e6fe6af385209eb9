import { expect, test } from 'vitest';
import { nameplateOf } from '../../games/bog-a-ten/ui/board/nameplates';
import { islandKeys } from '../../games/bog-a-ten/ui/model/shortcuts';
import { isSuitKey, rankOfKey } from '../../renderer/kit/input/card-keys';

function platesOf(name, ...places) {
  const chart = { width: 305, height: 183, islands: places.map((x) => ({ name, centre: [x, 30] })) };
  return chart.islands.map((island) => nameplateOf(chart, island));
}

test.each([
  ['Bone Cay', ['Bone Cay']],
  ['Great Northern Skull Rock', ['Great Northern', 'Skull Rock']],
  ['The Island of the Very Long Forgotten Name of Old', ['The Island of the', 'Very Long Forgotten…']],
  ['W'.repeat(60), [`${'W'.repeat(20)}…`]],
])('%s is written in two lines at most', (name, lines) => {
  expect(platesOf(name, 100)[0].lines).toEqual(lines);
});

test('long names stay on the map and off one another, at a size that can be read', () => {
  const [first, second] = platesOf('Saint Bartholomew the Lesser', 16, 50);
  expect(first.box.x).toBeGreaterThan(0);
  expect(first.box.x + first.box.width).toBeLessThan(second.box.x);
  expect(first.size).toBeGreaterThan(4);
});

test('no island’s letter is a card’s key, has another use in a move, or looks like a digit', () => {
  const isTaken = (key) => rankOfKey(key) || isSuitKey(key) || 'GLNPVWZIO'.includes(key);
  expect(islandKeys.slice(5).filter(isTaken)).toEqual([]);
});
