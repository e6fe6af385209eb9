import { expect, test } from 'vitest';
import { seeded } from '../../../engine/random';
import { routesFrom } from '../../../games/derby/rules/activation/routes';
import { checkRoute, firstStride } from '../../../games/derby/rules/activation/stride';
import { cellId, markAt } from '../../../games/derby/rules/track';

/** D15 to D20, by trying every step. Each end keeps the least hazard of a way to it that uses all her steps. */
function everyEnd(start, { thrust, speed, laterals: grip, railRider }, occupied, hazards) {
  const ends = new Map();
  function skate(distance, lane, steps, laterals, flung, saved, hazard) {
    const drift = flung ? lane + 1 : lane;
    if (steps === 0 || occupied.has(cellId(distance + 1, drift))) {
      const end = `${distance},${lane}`;
      ends.set(end, Math.min(ends.get(end) ?? Infinity, steps === 0 ? hazard : Infinity));
    }
    if (steps === 0) return;
    for (const to of [lane - 1, lane, lane + 1]) {
      const [cell, left] = [cellId(distance + 1, to), laterals - Math.abs(to - drift)];
      if (to < 1 || to > 6 || left < 0 || occupied.has(cell)) continue;
      const { colour, number } = markAt(distance + 1, to) ?? {};
      const slips = colour === 'yellow' && number > grip;
      const extra = Number(colour === 'red' && number <= speed);
      skate(
        distance + 1,
        to,
        steps - 1 + extra,
        left,
        slips && !saved,
        saved && !slips,
        hazard + (hazards.get(cell) ?? 0),
      );
    }
  }
  skate(start.distance, start.lane, thrust * speed, grip, false, railRider, 0);
  return ends;
}

test('the routes found end on exactly the cells that trying every step finds, each by a legal and safest way', () => {
  const random = seeded('routes');
  let pullUps = 0;
  for (let trial = 0; trial < 400; trial++) {
    const start = { distance: random.below(48) - 6, lane: 1 + random.below(6) };
    const speed = 1 + random.below(9);
    const legs = {
      thrust: speed < 5 ? 2 : 1,
      speed,
      laterals: random.below(7),
      railRider: random.below(3) === 0,
    };
    const near = () => cellId(start.distance + 1 + random.below(10), 1 + random.below(6));
    const occupied = new Set(Array.from({ length: random.below(10) }, near));
    const hazards = new Map(Array.from({ length: 12 }, () => [near(), random.below(8) - 2]));

    const stride = firstStride(start, legs);
    const routes = routesFrom(stride, occupied, hazards);
    const found = routes.map(({ end, pullsUp, hazard }) => [
      `${end.distance},${end.lane}`,
      pullsUp ? Infinity : hazard,
    ]);
    expect(found.sort()).toEqual([...everyEnd(start, legs, occupied, hazards)].sort());
    for (const { lanes, end } of routes) {
      expect(checkRoute(stride, lanes, occupied)).toBeNull();
      expect([start.distance + lanes.length, lanes.at(-1) ?? start.lane]).toEqual([end.distance, end.lane]);
    }
    pullUps += routes.filter(({ pullsUp }) => pullsUp).length;
  }
  expect(pullUps).toBeGreaterThan(100);
});
