import { expect, test } from 'vitest';
import { fromFile, toFile } from '../../../engine/format';
import { designedLagoons } from '../../../games/bog-a-ten/rules/lagoons/designed';
import { lagoonFormat } from '../../../games/bog-a-ten/rules/lagoons/format';
import { ring } from './soundings';
import { chart, spots } from './survey';

const backdrop = { jpeg: '/9j/4AAQSkZJRg==', x: -5, y: 0, width: 320, height: 190 };
const reopened = (drawing) =>
  fromFile(lagoonFormat, JSON.parse(JSON.stringify(toFile(lagoonFormat, drawing))));

test.each(designedLagoons)('$chart.name comes back from its file as it was', ({ chart }) => {
  expect(reopened({ chart, backdrop })).toEqual({ chart, backdrop });
  expect(lagoonFormat.nameOf({ chart, backdrop })).toBe(chart.name);
});

test('an unfinished drawing can be saved', () => {
  const drawing = { chart: { ...chart, shallows: [], islands: [], exit: spots.island }, backdrop: null };
  expect(reopened(drawing)).toEqual(drawing);
});

test.each([
  ['each side of a table is from 60 to 1000 long', { width: 59 }],
  ['each side of a table is from 60 to 1000 long', { height: 1001 }],
  ['a lagoon has 8 islands at most', { islands: Array(9).fill(chart.islands[0]) }],
  ['a lagoon has 20,000 points at most', { shallows: [ring([99, 99], 50, 20_000)] }],
  ['no point lies more than 10,000 from the corner', { exit: [1e9, 0] }],
  ['no point lies more than 10,000 from the corner', { shallows: [ring([0, 0], 1e5, 4)] }],
  ['each island names one of the beaches', { beaches: chart.beaches.slice(1) }],
  ['each island names one of the beaches', { temple: { ...chart.temple, beach: -1 } }],
  ['exit 1 of the chart', { exit: [Infinity, 0] }],
  ['the starts of the chart', { starts: [] }],
  ['shallow 1 of the chart', { shallows: [[[1, 1]]] }],
])('a lagoon is refused: %s', (reason, change) => {
  expect(reopened({ chart: { ...chart, ...change }, backdrop: null }).refused).toContain(reason);
});

test.each([
  ['a backdrop is a JPEG picture in base64', { jpeg: 'iVBORw0KGgo=' }],
  ['a backdrop is a JPEG picture in base64', { jpeg: '/9j/ not base64' }],
  ['the width of the backdrop', { width: 0 }],
  ['a lagoon can take 2 MB at most', { jpeg: `/9j/${'A'.repeat(2 ** 21)}` }],
])('a backdrop is refused: %s', (reason, change) => {
  expect(reopened({ chart, backdrop: { ...backdrop, ...change } }).refused).toContain(reason);
});

test.each([null, 7, {}, { chart: {} }, { chart: { ...chart, temple: null } }])(
  'nonsense %# is refused',
  (content) => {
    expect(reopened(content).refused).toContain('That is not a lagoon');
  },
);
