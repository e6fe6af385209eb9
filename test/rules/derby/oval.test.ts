import { expect, test } from 'vitest';
import { cellAt, centre, middleOf, pointAt } from '../../../games/derby/ui/board/oval';
import { allLanes, lap } from '../../../games/derby/rules/track';

test('a click in the middle of any cell finds that cell, and one in the infield finds none', () => {
  for (let distance = 0; distance < lap; distance++) {
    for (const lane of allLanes) expect(cellAt(middleOf({ distance, lane }))).toEqual({ distance, lane });
  }
  expect(cellAt(centre)).toBeNull();
});

test('D5: the straights are 35 ft, the jammer line is 30 ft behind the pivot line, and skaters go anticlockwise', () => {
  const [start, jammers, pivots, apex] = [-6.5, -5.5, 0.5, 6].map((distance) => pointAt(distance, 12.5));
  expect(pivots[0] - start[0]).toBeCloseTo(35);
  expect(pivots[0] - jammers[0]).toBeCloseTo(30);
  expect([apex[0] - pivots[0], apex[1] - pivots[1]].map((feet) => feet.toFixed(1))).toEqual([
    '12.5',
    '-12.5',
  ]);
});
