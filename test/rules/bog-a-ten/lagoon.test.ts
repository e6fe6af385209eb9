import { expect, test } from 'vitest';
import { startTurns } from '../../../games/bog-a-ten/rules/chart/problems';
import { fullSteam } from '../../../games/bog-a-ten/rules/gambles/hurry';
import { plot } from '../../../games/bog-a-ten/rules/turn/course';
import { chart, gap, isInside, isOnMap, lengthAlong, pointsRound, sparIslands, terrainAt } from './survey';
import { toIsland } from './table';

const allIslands = [...chart.islands, chart.temple];

test('B2: the lagoon is 305 by 183 cm, with five islands and the temple in the middle', () => {
  expect(chart).toMatchObject({ width: 305, height: 183, unit: 'cm', islands: { length: 5 } });
  expect(isInside(chart.temple.outline, [305 / 2, 183 / 2])).toBe(true);
});

test('B2: two islands lie on one spar, and the temple has a beach to itself', () => {
  expect(sparIslands).toHaveLength(2);
  expect(chart.islands.map(({ beach }) => beach)).not.toContain(chart.temple.beach);
});

test('B23: ten stones lie apart on the temple island', () => {
  const { stones, outline } = chart.temple;
  expect(stones.filter((at) => isInside(outline, at))).toHaveLength(10);
  expect(Math.min(...stones.flatMap((a, i) => stones.slice(i + 1).map((b) => gap(a, b))))).toBeGreaterThan(3);
});

test.each(allIslands)('B3: $name is ringed by its beach, and overlaps no other island', (island) => {
  const edge = pointsRound(island.outline);
  const others = allIslands.filter((other) => other !== island);
  expect(isInside(island.outline, island.centre)).toBe(true);
  expect(edge.filter((at) => !isInside(chart.beaches[island.beach].outline, at))).toEqual([]);
  expect(edge.filter((at) => others.some(({ outline }) => isInside(outline, at)))).toEqual([]);
});

test.each(chart.beaches)(
  'B3: $name is ringed by shallows, on the map and clear of other beaches',
  (beach) => {
    const edge = pointsRound(beach.outline);
    const others = chart.beaches.filter((other) => other !== beach);
    expect(chart.shallows.filter((shoal) => edge.every((at) => isInside(shoal, at)))).toHaveLength(1);
    expect(edge.filter((at) => !isOnMap(at) || others.some(({ outline }) => isInside(outline, at)))).toEqual(
      [],
    );
  },
);

test('B3: the whole of the exit is deep water on the map', () => {
  const [x, y] = chart.exit;
  const disc = [0, 2, 4, 6, 8, 10].flatMap((radius) =>
    Array.from({ length: 126 }, (_, i) => [x + radius * Math.cos(i / 20), y + radius * Math.sin(i / 20)]),
  );
  expect(disc.filter((at) => !isOnMap(at) || terrainAt(at) !== 'deep')).toEqual([]);
});

test('B3: eight different start marks lie in deep water, outside the exit', () => {
  expect(new Set(chart.starts.map(String)).size).toBe(8);
  expect(chart.starts.filter((at) => !isOnMap(at) || terrainAt(at) !== 'deep')).toEqual([]);
  expect(Math.min(...chart.starts.map((at) => gap(at, chart.exit)))).toBeGreaterThan(10);
});

test('B3, B48: every start mark has the same way round, and a last dash at full steam saves each the same turn', () => {
  expect(startTurns(chart)).toEqual(Array(8).fill(11.75));
  const [screechRock, fernGully] = [2, 3];
  for (const mark of chart.starts) {
    const islands = mark[1] < chart.height / 2 ? [screechRock, fernGully] : [fernGully, screechRock];
    const landing = [...islands, 'temple'].reduce(
      (at, id) => plot(chart, at, toIsland(id)).ahead.at(-1),
      mark,
    );
    expect(gap(landing, chart.exit) - 10).toBeLessThan(3 * 30 + fullSteam.further);
  }
});

test('B3: the sailing distances from the start marks to the temple are within 10%', () => {
  const distances = chart.starts.map((at) => lengthAlong([at, ...plot(chart, at, toIsland('temple')).ahead]));
  expect(Math.max(...distances) / Math.min(...distances)).toBeLessThanOrEqual(1.1);
});
