import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plot } from '../../../games/bog-a-ten/rules/turn/course';
import { anyHeading, anyPoint, landPoint, waterPoint } from './arbitraries';
import { chart, gap, isLand, isOnMap, lengthAlong, pointsAlong, terrainAt } from './survey';
import { lagoon, toIsland, toPoint } from './table';

const holds = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 7, numRuns });

const aground = (path) => pointsAlong(path).filter((at) => !isOnMap(at) || isLand(at));

function route(from, heading) {
  const course = plot(chart, from, heading);
  expect(course.refused).toBeUndefined();
  return [from, ...course.ahead];
}

test('B7: no move crosses land, leaves the map or is longer than allowed', () => {
  holds(200, anyPoint, anyHeading, fc.integer({ min: 0, max: 29 }), (from, heading, integrity) => {
    const game = lagoon().placed(from).having({ integrity });
    fc.pre(['deep', 'shallows', 'beach'].includes(game.crew().place.on));
    let { at } = game.crew();
    game.moves(integrity > 0 ? 'sail' : 'swim', heading);

    for (let turn = 0; turn < 4; turn++) {
      const { path, terrain } = game.lastEvent('sailed');
      expect([path[0], path.at(-1)]).toEqual([at, game.crew().at]);
      expect(aground(path)).toEqual([]);
      expect(lengthAlong(path)).toBeLessThanOrEqual((integrity || 6) + 1e-6);
      ({ at } = game.crew());
      if (!game.crew().course) break;
      expect(lengthAlong(path)).toBeCloseTo(integrity || 6);
      expect(terrain).toBe(terrainAt(at));
      game.passesQuietly().moves('keep');
    }
  });
});

test('B7: any point in water can be reached from any other, by as short a way back', () => {
  holds(150, waterPoint, waterPoint, (from, to) => {
    const there = route(from, toPoint(to));
    expect(there.at(-1)).toEqual(to);
    expect(aground(there)).toEqual([]);
    expect(Math.abs(lengthAlong(there) - lengthAlong(route(to, toPoint(from))))).toBeLessThan(0.5);
  });
});

test('B7: no waypoint makes a route shorter, beyond the berth given to headlands', () => {
  holds(100, waterPoint, waterPoint, waterPoint, (from, via, to) => {
    const direct = lengthAlong(route(from, toPoint(to)));
    expect(direct).toBeLessThan(lengthAlong(route(from, toPoint(to, via))) + 1.5);
  });
});

test('B8: any landing can be reached from any point in water, and that point from the landing', () => {
  holds(150, waterPoint, landPoint, (afloat, ashore) => {
    const inward = route(afloat, toPoint(ashore));
    const outward = route(inward.at(-1), toPoint(afloat));
    expect(outward.at(-1)).toEqual(afloat);
    expect([...aground(inward), ...aground(outward)]).toEqual([]);
  });
});

test('B8: a route to an island ends within a whisker of its beach', () => {
  holds(100, waterPoint, fc.constantFrom(0, 1, 2, 3, 4, 'temple'), (from, island) => {
    const { outline } = chart.beaches[(chart.islands[island] ?? chart.temple).beach];
    const landing = route(from, toIsland(island)).at(-1);
    expect(Math.min(...pointsAlong([...outline, outline[0]]).map((at) => gap(at, landing)))).toBeLessThan(
      0.2,
    );
  });
});
