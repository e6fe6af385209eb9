import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chartSchema } from '../../../games/bog-a-ten/rules/chart/chart';
import { playable, problemsOf, startTurns } from '../../../games/bog-a-ten/rules/chart/problems';
import { designedLagoons } from '../../../games/bog-a-ten/rules/lagoons/designed';
import { box, ring } from './soundings';
import { chart, spots } from './survey';

/** The Lost Lagoon, with a change. */
function edited(change) {
  const copy = structuredClone(chart);
  change(copy);
  return chartSchema.parse(copy);
}

const bowTie = [
  [30, 30],
  [50, 55],
  [50, 30],
  [30, 55],
];

/** Stretches Bone Beach into an arm that shuts off the bottom left corner. */
function wallOffCorner(c) {
  c.beaches[3].outline = [
    [0, 110],
    [110, 110],
    [110, 183],
    [40, 183],
    [40, 120],
    [0, 120],
  ];
  c.shallows.push([
    [-5, 105],
    [115, 105],
    [115, 188],
    [35, 188],
    [35, 125],
    [-5, 125],
  ]);
}

test.each(designedLagoons)('$chart.name has no problems', ({ chart }) => {
  expect(problemsOf(chart)).toEqual([]);
  expect(playable(chart)).toBeNull();
  expect(chart.islands).toHaveLength(5);
});

test.each([
  ['The outline of Old Smoky crosses itself', (c) => (c.islands[0].outline = bowTie)],
  ['The outline of the Long Spar crosses itself', (c) => (c.beaches[0].outline = bowTie)],
  ['The outline of a patch of shallows crosses itself', (c) => c.shallows.push(bowTie)],
  [
    'Bone Cay has no area',
    (c) =>
      (c.islands[4].outline = [
        [70, 140],
        [72, 142],
        [74, 144],
      ]),
  ],
  ['Bone Beach has no area', (c) => (c.beaches[3].outline = Array(3).fill([70, 140]))],
  ['Bone Beach runs off the map', (c) => (c.beaches[3].outline = box(40, 120, 110, 190))],
  ['Bone Cay is not ringed by Bone Beach', (c) => (c.islands[4].outline = box(60, 130, 120, 150))],
  ['Bone Cay is not ringed by Fern Beach', (c) => (c.islands[4].beach = 2)],
  ['Bone Cay has no beach', (c) => (c.islands[4].beach = 99)],
  ['The Temple has no beach', (c) => (c.temple.beach = -1)],
  ['Bone Beach is not ringed by shallows', (c) => c.shallows.splice(2, 1)],
  ['Bone Beach is not ringed by shallows', (c) => (c.shallows[2] = box(30, 140, 115, 175))],
  ['Bone Beach has no island', (c) => c.islands.pop()],
  ['Bone Beach overlaps the Temple Shore', (c) => (c.beaches[3].outline = box(40, 100, 150, 170))],
  ['Old Smoky overlaps Little Ember', (c) => (c.islands[1].outline = box(38, 42, 42, 46))],
  ['The centre of Bone Cay, where crews stand, is not on', (c) => (c.islands[4].centre = spots.beach)],
  ['Stone 3 is not on the Temple', (c) => (c.temple.stones[2] = spots.deep)],
  ['Stones 1, 2 are not on the Temple', (c) => c.temple.stones.fill(spots.deep, 0, 2)],
  ['The exit is off the map', (c) => (c.exit = [306, 94])],
  ['The exit is not all in deep water', (c) => (c.exit = spots.island)],
  ['The exit is not all in deep water', (c) => c.shallows.push(box(294, 92, 297, 95))],
  ['Start mark 2 is off the map', (c) => (c.starts[1] = [-1, 50])],
  ['Start mark 2 is not in deep water', (c) => (c.starts[1] = spots.shallows)],
  ['Start mark 2 is inside the exit', (c) => (c.starts[1] = [285, 94])],
  ['Start mark 8 is on top of start mark 1', (c) => (c.starts[7] = c.starts[0])],
  ['The exit cannot be reached by water', (c) => (wallOffCorner(c), (c.exit = [15, 160]))],
  ['Start mark 3 has no way by water to Old Smoky', (c) => (wallOffCorner(c), (c.starts[2] = [15, 160]))],
  ['The Temple cannot be reached by water', (c) => (wallOffCorner(c), c.starts.fill([15, 160]))],
  ['Fern Gully cannot be reached by water', (c) => (wallOffCorner(c), c.starts.fill([15, 160]))],
  ['The shoreline is too detailed', (c) => (c.beaches[4].outline = ring([152, 91], 32, 600))],
  ['The outline of a patch of shallows is too tangled', (c) => c.shallows.push(ring([20, 95], 1, 9000, 14))],
  ['The outlines have 200,994 points', (c) => (c.shallows[0] = ring([152, 91], 40, 200_021))],
  ['There is no island to search', (c) => (c.islands = [])],
  ['There are 10 islands, and 8 is the most', (c) => c.islands.push(...c.islands)],
  ['The table is 5000 by 183 cm', (c) => (c.width = 5000)],
])('no game can be played when: %s', (text, change) => {
  const broken = edited(change);
  expect(problemsOf(broken)).toContainEqual(
    expect.objectContaining({ text: expect.stringContaining(text), blocks: true }),
  );
});

test.each([
  ['The starts are unfair: mark 1 is favoured, by 1.0 turns over mark 2', (c) => (c.starts[1] = [270, 115])],
  ['There are 4 islands to search, and the published game has five', (c) => c.islands.splice(1, 1)],
  ['Two islands are called bone cay', (c) => (c.islands[0].name = c.islands[4].name = 'bone cay')],
  ['Stone 2 lies on stone 1', (c) => (c.temple.stones[1] = c.temple.stones[0])],
  ['A patch of shallows runs off the map', (c) => c.shallows.push(box(-5, 90, 10, 100))],
])('a game can still be played when: %s', (text, change) => {
  const odd = edited(change);
  expect(problemsOf(odd)).toMatchObject([{ text: expect.stringContaining(text), blocks: false }]);
  expect(playable(odd)).toBeNull();
});

test.each([
  ['an exit that hangs over the edge', (c) => (c.exit = [305, 94])],
  ['repeated points', (c) => c.beaches.forEach((b) => (b.outline = b.outline.flatMap((at) => [at, at])))],
  ['outlines that wind the other way', (c) => c.beaches.forEach(({ outline }) => outline.reverse())],
  [
    'two shoals that ring a beach between them',
    (c) => c.shallows.splice(2, 1, box(25, 112, 75, 175), box(70, 112, 115, 175)),
  ],
  ['shallows of 15,000 points', (c) => c.shallows.push(ring([20, 95], 9, 15_000))],
])('there is no problem with %s', (_, change) => {
  expect(problemsOf(edited(change))).toEqual([]);
});

test('a refusal names the first problem that blocks, and the problem says where it is', () => {
  const broken = edited((c) => ((c.islands[0].name = 'Bone Cay'), (c.starts[1] = spots.shallows)));
  expect(problemsOf(broken)[0].at).toEqual(spots.shallows);
  expect(playable(broken).refused).toBe(
    'No game can be played on The Lost Lagoon yet. Start mark 2 is not in deep water. Move it clear of the shallows.',
  );
});

test('a start mark on land has no way round, and the others keep theirs', () => {
  const [first, ...rest] = startTurns(edited((c) => (c.starts[0] = spots.island)));
  expect(first).toBeNull();
  expect(rest).toEqual(Array(7).fill(11.75));
});

test('no geometry makes the checks throw', () => {
  const value = fc.oneof(
    fc.integer({ min: 0, max: 3 }).map((n) => n * 60),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.nat(183),
  );
  const point = fc.tuple(value, value);
  const outline = fc.array(point, { minLength: 3, maxLength: 6 });
  const change = fc.oneof(
    outline.map((line) => (c) => (c.beaches[4].outline = line)),
    outline.map((line) => (c) => (c.temple.outline = line)),
    outline.map((line) => (c) => c.shallows.push(line)),
    point.map((at) => (c) => (c.exit = at)),
    point.map((at) => (c) => (c.starts[0] = at)),
    fc.integer({ min: -2, max: 6 }).map((beach) => (c) => (c.temple.beach = beach)),
  );
  fc.assert(
    fc.property(fc.array(change, { minLength: 1, maxLength: 3 }), (changes) => {
      const odd = edited((c) => changes.forEach((each) => each(c)));
      expect(problemsOf(odd).filter(({ text }) => /NaN|undefined/.test(text))).toEqual([]);
      expect(startTurns(odd).filter(Number.isNaN)).toEqual([]);
    }),
    { seed: 7, numRuns: 60 },
  );
});

test.each([
  ['a knot in an island', (c) => (c.islands[0].outline = bowTie)],
  ['another mark on land', (c) => (c.starts[4] = spots.island)],
])('B3: unfair starts are listed beside %s', (_, change) => {
  const problems = problemsOf(edited((c) => (change(c), (c.starts[1] = [270, 115]))));
  expect(problems[0].blocks).toBe(true);
  expect(problems.at(-1).text).toContain('The starts are unfair: mark 1 is favoured');
});
