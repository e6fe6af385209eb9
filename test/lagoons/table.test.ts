import { expect, test } from 'vitest';
import { move } from '../../games/bog-a-ten/ui/lagoons/editor/edits/changes';
import { turnsDuringDrag, spreadStarts } from '../../games/bog-a-ten/ui/lagoons/editor/edits/marks';
import { fitPhoto, scalePhoto } from '../../games/bog-a-ten/ui/lagoons/editor/edits/photo';
import { blankChart, resize } from '../../games/bog-a-ten/ui/lagoons/editor/edits/table';
import { problemsOf, startTurns } from '../../games/bog-a-ten/rules/chart/problems';
import { lagoonSizes } from '../../games/bog-a-ten/rules/lagoons/generator';
import { blockers, drawn, island } from './drawing';

const texts = (chart) => problemsOf(chart).map(({ text }) => text);
const photo = fitPhoto({ jpeg: '/9j/', width: 2000, height: 1000 }, lagoonSizes.table);

test.each([
  [305, 183],
  [420, 297],
  [183, 122],
  [120, 120],
  [122, 244],
  [1000, 1000],
  [1000, 60],
  [90, 60],
  [60, 60],
])('a new drawing of %i by %i wants only an island', (width, height) => {
  expect(texts(blankChart('Ours', { width, height, unit: 'cm' }))).toEqual([
    expect.stringContaining('no island'),
  ]);
});

test('a blank drawing is laid out again for another table, but terrain keeps its size', () => {
  expect(resize({ chart: drawn(), backdrop: photo }, lagoonSizes.a3)).toMatchObject({
    chart: blankChart('Ours', lagoonSizes.a3),
    backdrop: { x: 0, width: 420 },
  });
  const { chart, backdrop } = resize(
    { chart: drawn([40, 40]), backdrop: photo },
    { width: 405, height: 183, unit: 'cm' },
  );
  expect(chart.islands[0].outline[0]).toEqual([80, 30]);
  expect(backdrop).toMatchObject({ x: 50, width: 305 });
  expect(blockers(chart)).toEqual([]);
  expect(resize({ chart, backdrop }, { ...chart, width: 20 }).refused).toContain('from 60 to 1000');
});

test('a smaller table keeps the whole exit and every mark clear of its edges', () => {
  const resized = (table) => resize({ chart: drawn([85, 55]), backdrop: null }, table).chart;
  expect(resized(lagoonSizes.small).exit).toEqual([171, 61]);
  const heights = resized({ width: 305, height: 90, unit: 'cm' }).starts.map(([, y]) => y);
  expect([Math.min(...heights), Math.max(...heights)]).toEqual([4, 86]);
});

test('a photo starts fitted to the table, and is scaled by two points', () => {
  expect(photo).toMatchObject({ x: 0, y: 15.25, width: 305, height: 152.5 });
  const scaled = (to, real) => scalePhoto(photo, lagoonSizes.table, [10, 10], to, real);
  expect(scaled([40, 50], 100)).toMatchObject({ x: -152.5, y: -61, width: 610, height: 305 });
  for (const absurd of [scaled([10, 10], 100), scaled([40, 50], 0), scaled([40, 50], 1e6)])
    expect(absurd.refused).toContain('Check the distance');
});

test.each([
  ['one island', [[120, 40]]],
  [
    'five islands',
    [
      [30, 30],
      [110, 45],
      [260, 30],
      [50, 150],
      [215, 130],
    ],
  ],
])('B3: the marks are spread fairly round %s', (_, places) => {
  const chart = drawn(...places);
  expect(texts(chart).join()).toContain('Start mark');
  expect(texts(spreadStarts(chart)).join()).not.toMatch(/mark/i);
});

test('the marks are spread before there is an island, but not round broken land', () => {
  expect(texts(spreadStarts(drawn())).join()).not.toMatch(/mark/i);
  expect(spreadStarts(move(drawn([30, 30]), island(0), [-30, 0])).refused).toContain('Mend the land first');
});

test('a mark stays on the table, and its turns are known while it is dragged', () => {
  const chart = drawn([30, 30]);
  const dragged = move(chart, { kind: 'start', index: 0 }, [0, 500]);
  expect(dragged.starts[0][1]).toBe(183);
  expect(turnsDuringDrag(dragged, chart, startTurns(chart))).toEqual(startTurns(dragged));
  expect(texts(dragged).join()).toContain('unfair');
});
