import { expect, test } from 'vitest';
import { bogATen } from '../../../games/bog-a-ten/rules';
import { presets } from '../../../games/bog-a-ten/rules/options';
import { chart } from './survey';
import { entrant, lagoon } from './table';

const classic = {
  swimming: true,
  sharksAttackLaunches: false,
  aimAfterCards: false,
  elimination: false,
  islandsPerCrew: 2,
  stonesPerTurn: 1,
  bestiary: false,
  neanderthals: false,
  rivalry: false,
  jokers: 0,
  fullSteam: false,
  flight: false,
  digging: false,
  templeRun: false,
  startingJoker: false,
  relief: false,
};

test('B1: a crew is four men in a launch of integrity 30, with nothing else', () => {
  expect(lagoon().crew()).toMatchObject({ men: 4, integrity: 30, tokens: { red: 0, black: 0 }, idol: false });
});

test('B1: one to eight crews play, each from its own start mark', () => {
  const eight = lagoon({ crews: 8 }).state.crews;
  expect(eight.map(({ at }) => at)).toEqual(chart.starts);
  expect(bogATen.setUp({ crews: [] }).refused).toContain('1 to 8 crews');
  const nine = [...eight.map((_, seat) => entrant(seat)), entrant(0, { name: 'Ninth' })];
  expect(bogATen.setUp({ crews: nine }).refused).toContain('1 to 8 crews');
});

test('the defaults are Classic, with real cards and dealt straws and balls', () => {
  const setup = bogATen.setUp({ crews: [entrant(0)] });
  expect(setup.options).toEqual(classic);
  expect(setup).toMatchObject({
    straws: 'dealt',
    balls: 'dealt',
    crews: [{ cards: 'real', player: 'person' }],
  });
});

test('the presets are Club night, Classic, Classic with five stones a turn, and Everything', () => {
  expect(presets['club-night'].options).toEqual({
    ...classic,
    fullSteam: true,
    flight: true,
    digging: true,
    templeRun: true,
    startingJoker: true,
    relief: true,
  });
  expect(presets.classic.options).toEqual(classic);
  expect(presets['short-evening'].options).toEqual({ ...classic, stonesPerTurn: 5 });
  expect(presets.everything.options).toEqual({
    ...classic,
    bestiary: true,
    neanderthals: true,
    rivalry: true,
    jokers: 2,
  });
});

test.each([
  ['no islands', { options: { islandsPerCrew: 0 } }, 'islands per crew'],
  ['six islands', { options: { islandsPerCrew: 6 } }, 'islands per crew'],
  ['no stones', { options: { stonesPerTurn: 0 } }, 'stones per turn'],
  ['six stones', { options: { stonesPerTurn: 6 } }, 'stones per turn'],
  ['five jokers', { options: { jokers: 5 } }, 'jokers'],
  ['fewer than no jokers', { options: { jokers: -1 } }, 'jokers'],
  ['an unknown option', { options: { flying: true } }, 'flying'],
  ['a blank name', { crews: [entrant(0, { name: '  ' })] }, 'cannot be empty'],
  ['a long name', { crews: [entrant(0, { name: 'x'.repeat(61) })] }, '60 characters'],
  ['one name twice', { crews: [entrant(0), entrant(1, { name: 'RED' })] }, 'already a crew called Red'],
  ['one colour twice', { crews: [entrant(0), entrant(1, { colour: 'red' })] }, 'already sails in red'],
])('a set-up with %s is refused', (_, choices, reason) => {
  expect(bogATen.setUp({ crews: [entrant(0)], ...choices }).refused).toContain(reason);
});

test('a stored set-up and state are read back as they were, and damaged ones are not', () => {
  const setup = bogATen.setUp({ crews: [entrant(0)] });
  const { state } = lagoon().withCrewIn('island').turns('K 10').aims(0, 0, 1, 2).turns('2');
  expect(bogATen.migrate.setup(JSON.parse(JSON.stringify(setup)), bogATen.stateVersion)).toEqual(setup);
  expect(bogATen.migrate.state(JSON.parse(JSON.stringify(state)), bogATen.stateVersion)).toEqual(state);
  expect(() => bogATen.migrate.setup({ ...setup, chart: null }, bogATen.stateVersion)).toThrow();
  expect(() => bogATen.migrate.state({ ...state, phase: 'tea' }, bogATen.stateVersion)).toThrow();
});
