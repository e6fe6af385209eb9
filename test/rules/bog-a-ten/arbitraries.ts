import fc from 'fast-check';
import { presets } from '../../../games/bog-a-ten/rules/options';
import { chart, isLand, spots } from './survey';
import { entrant } from './table';

const unbiased = (min, max) => fc.noBias(fc.integer({ min, max }));
const hundredths = (most) => unbiased(0, most * 100).map((value) => value / 100);

const corner = fc.noBias(fc.constantFrom(...chart.beaches.flatMap(({ outline }) => outline)));

/** Never quite nothing, and never along an edge, so that a point is plainly on one side of the waterline. */
const nudge = (more) => unbiased(-60, 60).map((steps) => steps / 100 + more);

/** Routes go wrong close inshore, so half of these points lie there. */
const plainPoint = fc.oneof(
  fc.tuple(hundredths(305), hundredths(183)).map(([x, y]) => [Math.abs(x - 0.00137), Math.abs(y - 0.00291)]),
  fc.tuple(corner, nudge(0.00137), nudge(0.00291)).map(([[x, y], dx, dy]) => [x + dx, y + dy]),
);

const mapCorner = fc.constantFrom([0, 0], [305, 0], [0, 183], [305, 183]);

export const waterPoint = fc.oneof(
  { arbitrary: plainPoint.filter((at) => !isLand(at)), weight: 15 },
  mapCorner,
);
export const landPoint = fc.oneof({ arbitrary: plainPoint.filter(isLand), weight: 4 }, corner);
export const anyPoint = fc.oneof(waterPoint, landPoint);

const island = fc.constantFrom(0, 1, 2, 3, 4, 'temple');

export const anyHeading = fc.record({
  goal: fc.oneof(
    fc.constant({ to: 'exit' }),
    island.map((id) => ({ to: 'island', island: id })),
    anyPoint.map((at) => ({ to: 'point', at })),
  ),
  via: fc.array(waterPoint, { maxLength: 2 }),
});

export const clubOptions = ['fullSteam', 'flight', 'digging', 'templeRun', 'startingJoker', 'relief'];

/** Club night, and each of its options by itself, with Classic and with Everything. */
export const clubMixes = [
  ['Club night', presets['club-night'].options],
  ...clubOptions.map((option) => [option, { [option]: true }]),
].flatMap(([name, options]) => [
  [name, options],
  [`${name} with Everything`, { ...options, bestiary: true, neanderthals: true, rivalry: true, jokers: 2 }],
]);

export const anyOptions = fc.record({
  swimming: fc.boolean(),
  sharksAttackLaunches: fc.boolean(),
  aimAfterCards: fc.boolean(),
  elimination: fc.boolean(),
  islandsPerCrew: unbiased(1, 5),
  stonesPerTurn: unbiased(1, 5),
  bestiary: fc.boolean(),
  neanderthals: fc.boolean(),
  rivalry: fc.boolean(),
  jokers: unbiased(0, 4),
  ...Object.fromEntries(clubOptions.map((option) => [option, fc.boolean()])),
});

const seat = unbiased(0, 3);
const source = fc.constantFrom('real', 'dealt');
const command = (name, fields = {}) => fc.record({ do: fc.constant(name), ...fields });

const holdings = fc.record(
  {
    men: unbiased(0, 4),
    integrity: fc.constantFrom(0, 3, 30),
    red: unbiased(0, 3),
    black: unbiased(0, 3),
    idol: fc.boolean(),
    jokers: unbiased(0, 2),
    hero: fc.constantFrom('fit', 'fit', 'wounded', 'dead'),
    wounded: fc.boolean(),
  },
  { requiredKeys: [] },
);

const landmark = fc.constantFrom(...Object.values(spots), chart.exit, ...chart.temple.stones.slice(3));

/** Well formed, though the moment may be wrong for it. */
export const anyCommand = fc.oneof(
  { weight: 12, arbitrary: command('override', { seat, set: holdings }) },
  { weight: 14, arbitrary: command('place', { seat, at: fc.oneof(anyPoint, landmark) }) },
  { weight: 8, arbitrary: command('wish', { seat, wish: fc.constantFrom('sit-out', 'return') }) },
  { weight: 1, arbitrary: command('wish', { seat, wish: fc.constantFrom('retire', 'give-up') }) },
  { weight: 2, arbitrary: command('join', { crew: unbiased(0, 7).map((each) => entrant(each)) }) },
  { weight: 6, arbitrary: command('hold-course') },
  { weight: 4, arbitrary: command('rethink', { seat }) },
  {
    weight: 2,
    arbitrary: command('seat', { seat, player: fc.constantFrom('person', 'novice'), cards: source }),
  },
  { weight: 1, arbitrary: command('lots', { straws: source, balls: source }) },
  { weight: 1, arbitrary: fc.oneof(command('shuffled'), command('call-time')) },
);

const modelPlaces = [
  { on: 'deep' },
  { on: 'shallows' },
  { on: 'beach', beach: 0 },
  { on: 'island', island: 0 },
  { on: 'stones', stone: 4, passed: 4 },
];

/** Everything of note that the umpire can do to one crew, with a map or without. */
export const meddlingsWith = (each) => [
  ...[
    { men: 0 },
    { men: 1, wounded: false },
    { men: 3, hero: 'dead' },
    { men: 4, hero: 'wounded', wounded: true },
    { integrity: 0 },
    { integrity: 30 },
    { red: 0, black: 0, jokers: 0, idol: false },
    { idol: true },
  ].map((set) => ({ do: 'override', seat: each, set })),
  ...[...Object.values(spots), chart.starts[7], chart.temple.stones[3]].map((at) => ({
    do: 'place',
    seat: each,
    at,
  })),
  ...modelPlaces.map((place) => ({ do: 'place-model', seat: each, place })),
  ...['sit-out', 'retire', 'give-up'].map((wish) => ({ do: 'wish', seat: each, wish })),
];
