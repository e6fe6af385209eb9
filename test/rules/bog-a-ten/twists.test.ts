import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bogATen } from '../../../games/bog-a-ten/rules';
import { depthAt } from '../../../games/bog-a-ten/rules/chart/chart';
import { effectOf, fittings, hirelings, rumours, traits } from '../../../games/bog-a-ten/rules/night/gear';
import { styles } from '../../../games/bog-a-ten/rules/night/styles';
import { twists } from '../../../games/bog-a-ten/rules/night/twists';
import { night, reportOn } from './night';
import { chart, gap, northOfExit, spots, terrainAt } from './survey';
import { clubTable, entrant, toExit, toPoint } from './table';

const having = (field) => Object.entries(twists).filter(([, twist]) => twist[field]);

test.each(Object.entries(twists))(
  'B56: %s opens the log, and has an effect that is tested',
  (twist, { name, about, ...effects }) => {
    expect(night({ twist }).log[0]).toBe(`${name}. ${about}`);
    // The Table has one line for it.
    expect((name + about).length).toBeLessThanOrEqual(90);
    const tested = ['perks', 'options', 'haunts', 'ebb', 'secondExit', 'wrecks', 'beasts', 'grace'];
    expect(Object.keys(effects)).not.toEqual([]);
    expect(tested).toEqual(expect.arrayContaining(Object.keys(effects)));
  },
);

test.each(having('options'))('B56: %s sets its options, and leaves the rest', (twist, { options }) => {
  const chosen = { digging: true };
  expect(night({ twist, options: chosen }).referee.staticData.options).toMatchObject({
    ...chosen,
    ...options,
  });
});

test.each(having('haunts'))('B56: %s brings its creatures', (twist, { haunts }) => {
  for (const [terrain, cards] of Object.entries(haunts))
    for (const [rank, creature] of Object.entries(cards)) {
      const met = night({ twist }).withCrewIn(terrain).turns(rank).lastEvent('met');
      expect(met).toMatchObject({ terrain, creature, rule: 'B56' });
    }
});

test.each(having('wrecks'))(
  'B56: the wrecks of %s lie apart in deep water, and can be looted',
  (twist, { wrecks }) => {
    const places = night({ twist }).referee.staticData.night.wrecks.map(({ at }) => at);
    expect(places.map(terrainAt)).toEqual(wrecks.map(() => 'deep'));
    for (const [i, at] of places.entries()) {
      expect(
        Math.min(...[...places.toSpliced(i, 1), ...chart.starts].map((other) => gap(at, other))),
      ).toBeGreaterThan(16);
      const { red, black } = wrecks[i];
      expect(night({ twist }).placed(at).sails(toPoint(at)).crew().tokens).toEqual({ red, black });
    }
  },
);

test.each(having('beasts'))(
  'B56: %s has a creature with a bounty',
  (twist, { beasts: [{ name, bounty }] }) => {
    const game = night({ twist }).withCrewIn('deep').turns('J 2 K K K K');
    expect(game.log).toContain(`Red turns J in deep water: the ${name}!`);
    expect(game.crew().tokens).toEqual({ red: bounty, black: bounty });
  },
);

test('B56: a low tide makes shallows of deep water, and no land', () => {
  const ebbed = night({ twist: 'low-tide' }).referee.staticData.chart;
  const line = Array.from({ length: 40 }, (_, i) => [spots.shallows[0] + i / 2, spots.shallows[1]]);
  const shallows = (lagoon) => line.filter((at) => depthAt(lagoon, at) === 'shallows').length / 2;
  expect(shallows(ebbed) - shallows(chart)).toBeGreaterThanOrEqual(6);
  expect(ebbed.beaches).toEqual(chart.beaches);
});

test('B56: either of two exits wins, and a crew that heads for the exit takes the nearer', () => {
  const begin = () => night({ twist: 'two-exits' }).having({ idol: true });
  const second = begin().referee.staticData.chart.secondExit;
  expect(terrainAt(second)).toBe('deep');
  expect(gap(second, chart.exit)).toBeGreaterThan(100);
  const nearSecond = [second[0] - 12, second[1]];
  for (const at of [nearSecond, northOfExit(12)])
    expect(begin().placed(at).sails(toExit).outcome.winners).toEqual([0]);
  expect(night().having({ idol: true }).placed(nearSecond).sails(toPoint(second)).outcome).toBeNull();
});

test.each(having('grace'))(
  'B56: in %s the others have a few turns to follow the first out',
  (twist, { grace }) => {
    const game = night({ twist, crews: 3 }).having({ idol: true, men: 1 }).having({ idol: true }, 1);
    game.placed(northOfExit(12)).placed(northOfExit(12), 1).sails(toExit).allStay();
    expect(game.log).toContain(`The lagoon is closing! Everyone else has ${grace} turns to get out.`);
    game.meetsNothing();
    for (let turn = 1; turn < grace; turn++) game.passesQuietly();
    expect(game.outcome).toBeNull();

    const alone = game.copy().wishes('retire', 2).sails(toExit);
    expect([alone.outcome.places, alone.eventsOf('shut-in')]).toEqual([[1, 2, 3], []]);

    game.sails(toExit).allStay();
    expect(game.outcome).toEqual({ places: [1, 2, 3], winners: [0] });
    expect(game.log.slice(-2)).toEqual(['The lagoon closes on Yellow.', 'Red wins!']);
    expect(reportOn(game).crews.map(({ escaped, shutIn }) => [escaped, shutIn])).toEqual([
      [true, false],
      [true, false],
      [false, true],
    ]);
  },
);

test('a twist needs a map, and a game without one has no trace of a night', () => {
  expect(bogATen.setUp({ crews: [entrant(0)], tabletop: clubTable, twist: 'fog' }).refused).toContain(
    'needs a game with a map',
  );
  expect(bogATen.setUp({ crews: [entrant(0)], twist: 'snow' }).refused).toContain('twist');
  expect(Object.keys(night().referee.staticData)).toEqual(['chart', 'options', 'fauna', 'house']);
});

test("the rule book's tables are those of the data", () => {
  const book = readFileSync(new URL('../../../games/bog-a-ten/rulebook.md', import.meta.url), 'utf8');
  const rowsUnder = (heading) =>
    new RegExp(`^\\| ${heading} .*\\n.*\\n((?:\\|.*\\n)+)`, 'm')
      .exec(book)[1]
      .trim()
      .split('\n')
      .map((row) =>
        row
          .split('|')
          .slice(1, -1)
          .map((cell) => cell.trim()),
      );
  for (const [heading, table] of Object.entries({ Twist: twists, Style: styles }))
    expect(rowsUnder(heading)).toEqual(Object.values(table).map(({ name, about }) => [name, about]));
  const [good, scars] = [false, true].map((wanted) =>
    Object.values(traits).filter(({ isScar }) => isScar === wanted),
  );
  for (const [heading, table] of Object.entries({
    Fitting: fittings,
    Hireling: hirelings,
    Rumour: rumours,
    Trait: good,
    Scar: scars,
  }))
    expect(rowsUnder(heading)).toEqual(Object.values(table).map((entry) => [entry.name, effectOf(entry)]));
});
