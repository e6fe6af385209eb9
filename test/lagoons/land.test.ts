import { expect, test } from 'vitest';
import { isRefusal } from '../../engine/refusal';
import { seeded } from '../../engine/random';
import {
  move,
  placePoint,
  remove,
  removePoint,
  rename,
  simplify,
} from '../../games/bog-a-ten/ui/lagoons/editor/edits/changes';
import {
  addIsland,
  addSand,
  addShallows,
  drawTemple,
} from '../../games/bog-a-ten/ui/lagoons/editor/edits/land';
import { handleAt, partAt } from '../../games/bog-a-ten/ui/lagoons/editor/edits/parts';
import { isLine, loop, strip } from '../../games/bog-a-ten/ui/lagoons/editor/edits/shapes';
import { beachAt, depthAt, islandAt } from '../../games/bog-a-ten/rules/chart/chart';
import { designedLagoons } from '../../games/bog-a-ten/rules/lagoons/designed';
import { drawingSchema } from '../../games/bog-a-ten/rules/lagoons/format';
import { standardChart } from '../../games/bog-a-ten/rules/setup';
import { howMany } from '../length';
import { blockers, box, drawn, frozen, island } from './drawing';

const terrainAt = (chart, at) =>
  islandAt(chart, at) !== null ? 'island' : beachAt(chart, at) !== null ? 'beach' : depthAt(chart, at);
const spar = () =>
  frozen(
    addSand(
      drawn([30, 30], [30, 100], [260, 40]),
      strip(
        [
          [30, 30],
          [30, 100],
        ],
        7,
      ),
    ),
  );

test('B3: one island makes a new drawing playable, ringed by beach and shallows', () => {
  expect(blockers(drawn())).toEqual([expect.stringContaining('no island')]);
  const chart = drawn([40, 40]);
  expect(blockers(chart)).toEqual([]);
  expect([40, 52, 58, 65].map((x) => terrainAt(chart, [x, 40]))).toEqual([
    'island',
    'beach',
    'shallows',
    'deep',
  ]);
});

test('an island by the edge has its shallows cut off there, and gets them back when it moves in', () => {
  const chart = drawn([17, 40]);
  expect(chart.shallows.flat().every(([x]) => x >= 0)).toBe(true);
  const moved = move(chart, island(0), [30, 0]);
  expect(moved.shallows).toHaveLength(2);
  expect(terrainAt(moved, [27, 40])).toBe('shallows');
});

test('a ninth island is refused', () => {
  const chart = drawn(...Array.from({ length: 8 }, (_, i) => [20 + 35 * i, 20]));
  expect(new Set(chart.islands.map(({ name }) => name)).size).toBe(8);
  expect(addIsland(chart, box(40, 150)).refused).toContain('8 islands at most');
});

test('B2: sand that touches two islands makes a spar, and parting it gives each a beach', () => {
  const chart = spar();
  const [a, b, c] = chart.islands.map(({ beach }) => beach);
  expect([a === b, a === c]).toEqual([true, false]);
  expect(chart.beaches[a].name).toMatch(/Spar$/);
  expect(blockers(chart)).toEqual([]);

  const parted = remove(chart, { kind: 'beach', index: a });
  expect(parted.beaches).toHaveLength(4);
  expect(terrainAt(parted, [30, 65])).toBe('deep');
  expect(blockers(parted)).toEqual([]);
});

test('islands drawn close together share their sand, and sand in open water is refused', () => {
  expect(drawn([30, 30], [55, 30]).beaches).toHaveLength(2);
  expect(addSand(drawn([30, 30]), box(260, 150)).refused).toContain('must touch');
});

test('an island drawn over the temple can be dragged off it or deleted, and leaves no sand behind', () => {
  const heaped = drawn([180, 91]);
  expect(blockers(heaped).join()).toContain('overlaps the Temple');
  expect(remove(heaped, island(0))).toEqual(drawn());
  const apart = move(heaped, island(0), [-140, -60]);
  expect(apart).toMatchObject({ temple: drawn().temple, beaches: drawn([40, 31]).beaches });
  expect(terrainAt(apart, [192, 91])).toBe('deep');
  expect([apart, move(heaped, island('temple'), [-110, -45])].flatMap(blockers).join()).not.toMatch(
    /overlaps|Stone|ringed/,
  );
});

test('an island of a spar moves alone: a nudge keeps the spar, and a long drag parts it', () => {
  const nudged = [1, 2, 3].reduce((chart) => move(chart, island(1), [0, 1]), spar());
  expect(nudged.islands.map(({ centre }) => centre[1])).toEqual([30, 103, 40]);
  expect(nudged.islands[0].beach).toBe(nudged.islands[1].beach);
  const parted = move(spar(), island(1), [20, 50]);
  expect([30, 65, 105].map((y) => terrainAt(parted, [30, y]))).toEqual(['island', 'beach', 'deep']);
  expect([nudged, parted].flatMap(blockers)).toEqual([]);
});

test('deleting the middle island of three leaves the others a beach each', () => {
  const chart = remove(drawn([30, 30], [55, 30], [80, 30]), island(1));
  expect(chart.beaches).toHaveLength(3);
  expect(terrainAt(chart, [55, 30])).toBe('deep');
});

test('a spar travels whole by its sand, and leaves deep water behind', () => {
  const chart = move(spar(), { kind: 'beach', index: spar().islands[0].beach }, [25, 0]);
  expect([30, 65, 100].map((y) => terrainAt(chart, [55, y]))).toEqual(['island', 'beach', 'island']);
  expect(terrainAt(chart, [25, 30])).toBe('deep');
  expect(blockers(chart)).toEqual([]);
});

test('an island dropped on another is a problem, and can be taken off again', () => {
  const chart = drawn([30, 30], [30, 140]);
  const heaped = move(chart, island(1), [5, -100]);
  expect(blockers(heaped).join()).toContain('overlaps');
  expect(blockers(move(heaped, island(1), [-5, 100]))).toEqual([]);
});

test('shallows that two islands share stay behind, and the one that moves gets its own', () => {
  const chart = move(standardChart, island(3), [35, 0]);
  expect(chart.shallows).toEqual([...standardChart.shallows, expect.anything()]);
  expect(blockers(chart).join()).not.toContain('not ringed');
});

test('a deleted island takes its rings, and leaves the sand that was drawn to it', () => {
  const alone = remove(drawn([30, 30], [260, 40]), island(0));
  expect(terrainAt(alone, [30, 30])).toBe('deep');
  const shared = remove(spar(), island(0));
  expect([30, 65].map((y) => terrainAt(shared, [30, y]))).toEqual(['deep', 'beach']);
  expect([alone, shared].flatMap(blockers)).toEqual([]);
  expect(remove(alone, island('temple')).refused).toContain('Move it instead');
});

test('the rings follow a point out and back in, and a knot is reported', () => {
  const chart = drawn([40, 40]);
  const handle = handleAt(chart.islands[0].outline, [50.5, 40], 2);
  expect(handle).toEqual({ index: 2, at: [50, 40], isNew: true });
  const cape = frozen(placePoint(chart, island(0), handle, [80, 40]));
  expect(terrainAt(cape, [82, 40])).toBe('beach');
  expect(blockers(cape)).toEqual([]);
  expect(removePoint(cape, island(0), 2)).toEqual(chart);
  expect(blockers(placePoint(chart, island(0), handle, [20, 40]))[0]).toContain('crosses itself');
  expect(removePoint(removePoint(chart, island(0), 0), island(0), 0).refused).toContain('three points');
});

test('B23: the temple takes its stones when it is moved or drawn again', () => {
  const chart = drawn([30, 30]);
  const redrawn = drawTemple(chart, box(260, 145, 20));
  expect(terrainAt(redrawn, [152, 91])).toBe('deep');
  expect([redrawn, move(chart, island('temple'), [100, 50])].flatMap(blockers)).toEqual([]);
});

test('a beach follows its island’s name until it has one of its own', () => {
  const chart = rename(drawn([30, 30]), island(0), 'Skull');
  expect(chart.beaches[1].name).toBe('Skull Beach');
  const named = rename(chart, { kind: 'beach', index: 1 }, 'the Strand');
  expect(rename(named, island(0), 'Bones').beaches[1].name).toBe('the Strand');
});

test('simplifying drops points and leaves the lagoon playable', () => {
  const chart = simplify(standardChart, { kind: 'beach', index: 0 });
  expect(chart.beaches[0].outline.length).toBeLessThan(standardChart.beaches[0].outline.length * 0.76);
  expect(blockers(chart)).toEqual([]);
  expect(simplify(drawn([30, 30]), island(0)).refused).toContain('as simple');
});

test('a freehand loop loses the knot where it overshot, and a line is told from a loop', () => {
  const stroke = [
    [20, 22],
    [50, 20],
    [50, 50],
    [24, 50],
    [24, 16],
  ];
  expect(blockers(addIsland(drawn(), stroke))[0]).toContain('crosses itself');
  expect(blockers(addIsland(drawn(), loop(stroke, 0.4)))).toEqual([]);
  expect([stroke, stroke.slice(0, 2)].map(isLine)).toEqual([false, true]);
});

test.each(designedLagoons)(
  'any run of edits to $id can be saved, and leaves every island ringed',
  ({ id, chart: first }) => {
    const random = seeded(id);
    const anywhere = () => [random.between(20, first.width - 20), random.between(20, first.height - 20)];
    for (let run = 0; run < howMany({ short: 2, long: 4 }); run++) {
      let chart = frozen(first);
      for (let step = 0; step < 12; step++) {
        const part = partAt(chart, anywhere(), 3) ?? island('temple');
        const next = random.pick([
          () => addIsland(chart, box(...anywhere())),
          () => addSand(chart, strip([anywhere(), anywhere()], 7)),
          () => addShallows(chart, box(...anywhere())),
          () => drawTemple(chart, box(...anywhere(), 15)),
          () => move(chart, part, [random.between(-30, 30), random.between(-30, 30)]),
          () => (part.kind === 'shallows' ? chart : remove(chart, part)),
        ])();
        if (isRefusal(next)) continue;
        chart = frozen(next);
        expect(drawingSchema.safeParse({ chart }).error).toBeUndefined();
        const found = blockers(chart).join('\n');
        // Shallows end at the edge of the table, so sand that overhangs it has none there.
        expect(found).not.toMatch(
          found.includes('off the map')
            ? /has no|Draw the sand|crosses/
            : /has no (beach|island)|not ringed|crosses/,
        );
      }
    }
  },
);
