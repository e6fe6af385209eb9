import { expect, test } from 'vitest';
import {
  cropped,
  grown,
  middleOf,
  simplified,
  smoothed,
  stonesOn,
} from '../../../games/bog-a-ten/rules/chart/outlines';
import { box, ring } from './soundings';
import { chart, gap, isInside, pointsRound } from './survey';

const square = box(10, 10, 40, 40);
const horseshoe = [
  [0, 0],
  [60, 0],
  [60, 60],
  [45, 60],
  [45, 15],
  [15, 15],
  [15, 60],
  [0, 60],
];
const gapTo = (outline) => {
  const edge = pointsRound(outline);
  return (at) => Math.min(...edge.map((each) => gap(each, at)));
};

test('a grown outline keeps its distance all round, corners too, in tenths', () => {
  const [outline, ...others] = grown([square], 5);
  expect(others).toEqual([]);
  expect(
    pointsRound(outline)
      .map(gapTo(square))
      .filter((away) => Math.abs(away - 5) > 0.35),
  ).toEqual([]);
  expect(outline.flat().map((value) => Number(value.toFixed(1)))).toEqual(outline.flat());
});

test('grown outlines join where they meet, whichever way they wind', () => {
  const pair = [square, box(48, 10, 70, 40).reverse()];
  expect([3, 5].map((by) => grown(pair, by).length)).toEqual([2, 1]);
});

test('growing fills a hole, and swallows what lay in it', () => {
  const outlines = grown([horseshoe, box(0, 58, 60, 70), box(28, 33, 32, 37)], 1);
  expect(outlines).toHaveLength(1);
  expect(isInside(outlines[0], [22, 25])).toBe(true);
});

test('cropping keeps what is on the table', () => {
  expect(cropped([square], { width: 30, height: 100 })[0].toSorted()).toEqual(box(10, 10, 30, 40).toSorted());
});

test('a simplified outline has few points, and stays near the old line', () => {
  const outline = simplified(ring([50, 50], 30, 20_000, 0.1), 0.5);
  expect(outline.length).toBeLessThan(50);
  expect(pointsRound(outline).filter((at) => Math.abs(gap(at, [50, 50]) - 30) > 0.6)).toEqual([]);
});

test('smoothing takes off corners, and does not pile up points', () => {
  expect(gapTo(smoothed(square))([10, 10])).toBeGreaterThan(3);
  expect(smoothed(smoothed(smoothed(square))).length).toBeLessThan(60);
});

test('the middle of a horseshoe is well inside it', () => {
  expect(isInside(horseshoe, middleOf(horseshoe))).toBe(true);
  expect(gapTo(horseshoe)(middleOf(horseshoe))).toBeGreaterThan(7);
});

test.each([[square], [horseshoe], [chart.temple.outline]])(
  'B23: ten stones lie apart on island %#',
  (outline) => {
    const stones = stonesOn(outline);
    expect(stones.filter((at) => isInside(outline, at))).toHaveLength(10);
    expect(Math.min(...stones.flatMap((a, i) => stones.slice(i + 1).map((b) => gap(a, b))))).toBeGreaterThan(
      2.5,
    );
  },
);

test('an outline with no area is still an outline after any tool', () => {
  const dot = Array(3).fill([5, 5]);
  expect([simplified(dot, 1), smoothed(dot), grown([dot], 2)]).toEqual([dot, dot, []]);
  expect(simplified(square, 100)).toEqual(square);
  expect(stonesOn(dot)).toHaveLength(10);
});
