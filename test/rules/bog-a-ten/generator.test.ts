import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { problemsOf, startTurns } from '../../../games/bog-a-ten/rules/chart/problems';
import { passage, plot } from '../../../games/bog-a-ten/rules/turn/course';
import { designedLagoons } from '../../../games/bog-a-ten/rules/lagoons/designed';
import { lagoonFormat } from '../../../games/bog-a-ten/rules/lagoons/format';
import { generateLagoon, lagoonSizes } from '../../../games/bog-a-ten/rules/lagoons/generator';
import { howMany } from '../../length';
import { soundingsOf } from './soundings';
import { gap, isInside, lengthAlong } from './survey';

const sizes = Object.keys(lagoonSizes);
const generate = (i) => generateLagoon(`seed ${i}`, sizes[i % sizes.length]);
const scaleOf = ({ width, height }) => Math.sqrt((width * height) / (305 * 183));

const chartCount = howMany({ short: 45, long: 200 });

let charts;
beforeAll(() => {
  charts = Array.from({ length: chartCount }, (_, i) => generate(i));
}, 240_000);

test('generated lagoons have no problems, and can be saved', () => {
  for (const [i, chart] of charts.entries()) {
    const { width, height, unit } = lagoonSizes[sizes[i % sizes.length]];
    expect(chart).toMatchObject({ width, height, unit, islands: { length: 5 } });
    expect(problemsOf(chart)).toEqual([]);
    expect(lagoonFormat.read({ chart, backdrop: null }, 1).refused).toBeUndefined();
  }
});

test('they all differ, most have a spar, and a seed always gives the same one', () => {
  expect(new Set(charts.map(({ islands }) => String(islands.map(({ centre }) => centre)))).size).toBe(
    chartCount,
  );
  expect(charts.filter(({ beaches }) => beaches.length < 6).length).toBeGreaterThan(
    howMany({ short: 27, long: 140 }),
  );
  expect(generate(5)).toEqual(charts[5]);
});

test('their names fit on a button', () => {
  const names = charts.flatMap((chart) =>
    [chart, ...chart.islands, ...chart.beaches].map(({ name }) => name),
  );
  expect(names.filter((name) => name.length > 14)).toEqual([]);
});

test('B2, B3: the temple is central, and the exit is in deep water by an edge', () => {
  for (const chart of charts) {
    const { width, height, exit, starts, temple } = chart;
    expect(isInside(temple.outline, [width / 2, height / 2])).toBe(true);
    expect(Math.min(...exit, width - exit[0], height - exit[1])).toBeLessThan(17);
    expect([exit, ...starts].every(soundingsOf(chart).isDeep)).toBe(true);
  }
});

test('a seed keeps the land that it has always had', () => {
  const landOf = ({ name, exit, islands }) => [name, exit, islands[0].centre].join(' ');
  expect(charts.slice(0, 6).map(landOf)).toEqual([
    'Misty Lagoon 268.6,169 50.6,114.9',
    'Fabled Lagoon 16,187.4 316.4,62.9',
    'Haunted Gulf 12.5,15.9 40,69.3',
    'Hungry Deeps 34.1,14 42.9,138.6',
    'Drowned Lagoon 16,39.9 275,235.9',
    'Burning Deeps 34.8,109.5 114.9,26',
  ]);
});

test('B3: start marks are within a quarter of a turn on the whole way round, and the first two are far apart', () => {
  for (const chart of charts.slice(0, 15)) {
    const turns = startTurns(chart);
    expect(Math.max(...turns) - Math.min(...turns)).toBeLessThan(0.26);
    expect(gap(chart.starts[0], chart.starts[1])).toBeGreaterThan(79 * scaleOf(chart));
  }
});

test.each([
  ['generated', () => charts.slice(0, 40)],
  ['designed', () => designedLagoons.map(({ chart }) => chart)],
])('B7: on %s lagoons no move crosses land, leaves the map or is longer than allowed', (_, lagoons) => {
  const share = fc.nat(1000).map((n) => n / 1000);
  const spot = fc.tuple(share, share);
  const goal = fc.oneof(
    spot.map((at) => ({ to: 'point', at })),
    fc.constantFrom(0, 1, 2, 3, 4, 'temple').map((island) => ({ to: 'island', island })),
    fc.constant({ to: 'exit' }),
  );
  const heading = fc.record({ goal, via: fc.array(spot, { maxLength: 1 }) });
  const voyage = fc.array(heading, { minLength: 2, maxLength: 2 });

  const property = fc.property(
    fc.constantFrom(...lagoons().keys()),
    spot,
    voyage,
    fc.integer({ min: 6, max: 29 }),
    (which, start, headings, range) => {
      const chart = lagoons()[which];
      const { isLand, aground } = soundingsOf(chart);
      const placed = ([x, y]) => [x * chart.width + (x < 0.5 ? 0.003 : -0.003), y * chart.height];
      let at = placed(start);
      fc.pre(!isLand(at));
      // The second heading starts where the first ended, which is often a landing.
      for (const { goal, via } of headings) {
        let course = plot(chart, at, {
          goal: goal.at ? { ...goal, at: placed(goal.at) } : goal,
          via: via.map(placed).filter((each) => !isLand(each)),
        });
        expect(course.refused).toBeUndefined();
        while (course) {
          const { path, end, rest } = passage(chart, at, course, range, false);
          expect(aground(path)).toEqual([]);
          expect(lengthAlong(path)).toBeLessThanOrEqual(range + 1e-6);
          [at, course] = [end, rest];
        }
      }
    },
  );
  fc.assert(property, { seed: 7, numRuns: 120 });
});
