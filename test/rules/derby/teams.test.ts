import { expect, test } from 'vitest';
import { derby } from '../../../games/derby/rules';
import { rankName } from '../../../games/derby/rules/cards/cards';
import { shippedTeams } from '../../../games/derby/rules/setup';
import { costOf, costOfTeam, problemsOf } from '../../../games/derby/rules/teams/team';
import { plainSkater, rink, teamOf } from './rink';

const rated = (soul, speed, strategy, strength, ...abilities) => ({
  soul,
  speed,
  strategy,
  strength,
  abilities,
});

/** Each skater costs 1, and the trainer 2. */
const cheapTeam = (size, more = {}) => ({
  ...teamOf(0),
  skaters: Array.from({ length: size }, (_, i) => ({ name: `No. ${i}`, ...rated(5, 5, 5, 5) })),
  ...more,
});

const refusalOf = (team, more = {}) =>
  derby.setUp({ sides: [{ team }, { team: shippedTeams[1] }], ...more }).refused;

const withFirst = (facts) => {
  const team = cheapTeam(12);
  Object.assign(team.skaters[0], facts);
  return team;
};

test('D1: a team is 12 to 20 skaters and at least one support crew', () => {
  expect([12, 20].map((size) => refusalOf(cheapTeam(size)))).toEqual([undefined, undefined]);
  for (const size of [11, 21]) expect(refusalOf(cheapTeam(size))).toContain('12 to 20');
  expect(refusalOf(cheapTeam(12, { crew: [] }))).toContain('1 to 5');
});

test.each([
  ['minor', 50],
  ['major', 75],
  ['championship', 100],
])('D1: the %s league allows %i points and no more', (league, budget) => {
  const costing = (cost) => {
    const team = cheapTeam(20);
    for (let i = 0; costOfTeam(team) < cost; i++) {
      const skater = team.skaters[Math.floor(i / 12)];
      skater[['soul', 'speed', 'strategy', 'strength'][i % 4]] += 1;
    }
    return team;
  };
  expect(refusalOf(costing(budget), { league })).toBeUndefined();
  expect(refusalOf(costing(budget + 1), { league })).toContain(`costs ${budget + 1}`);
});

test('D1: the four shipped teams are legal in the minor league', () => {
  expect(shippedTeams.map((team) => problemsOf(team, 'minor'))).toEqual([[], [], [], []]);
  expect(new Set(shippedTeams.map(({ name }) => name)).size).toBe(4);
});

test('D2: a skater costs her points less 26, with Soul and Speed above 8 counted twice, and at least 1', () => {
  const skaters = [plainSkater, rated(10, 9, 10, 5), rated(11, 11, 11, 11), rated(5, 5, 5, 5)];
  expect(skaters.map(costOf)).toEqual([6, 11, 24, 1]);
  expect(costOf(rated(5, 5, 5, 5, 'Tactician', 'Cool Head'))).toBe(6);
});

test('D2: attributes are 5 to 11, abilities two at most, and names unique', () => {
  for (const speed of [4, 12]) expect(refusalOf(withFirst({ speed }))).toContain('5 to 11');
  expect(refusalOf(withFirst({ abilities: ['Tactician', 'Slippery', 'Cool Head'] }))).toContain(
    'two abilities',
  );
  expect(refusalOf(withFirst({ abilities: ['Slippery', 'Slippery'] }))).toContain('twice');
  expect(refusalOf(withFirst({ name: 'No. 1' }))).toContain('Two skaters');
  expect(rankName(11)).toBe('J');
});

test('D2: nothing takes an attribute below 2', () => {
  const game = rink()
    .inForm('B', { strain: 9 })
    .at({ B: [12, 6] })
    .moves('B', '9');
  expect(game.lastEvent('speed').counts).toBe(3);
});

test('D3: Tactician, Slippery and Long Reach cost 3, and the rest 2', () => {
  const price = (ability) => costOf({ ...plainSkater, abilities: [ability] }) - costOf(plainSkater);
  expect(['Tactician', 'Slippery', 'Long Reach'].map(price)).toEqual([3, 3, 3]);
  const rest = [
    'Quick Start',
    'Rail Rider',
    'Cool Head',
    'Slingshot',
    'Bounce Back',
    'Innocent Look',
    'Iron Lungs',
  ];
  expect(rest.map(price)).toEqual([2, 2, 2, 2, 2, 2, 2]);
});

test('D4: support crew cost 2 each, one of a kind', () => {
  expect(costOfTeam(cheapTeam(12, { crew: ['Medic', 'Mascot', 'Trainer'] }))).toBe(18);
  expect(refusalOf(cheapTeam(12, { crew: ['Medic', 'Medic'] }))).toContain('more than one Medic');
});

test('D7: a half is 2, 4 or 9 jams, or 45 to 60 minutes', () => {
  const refusal = (halfLength) => refusalOf(cheapTeam(12), { options: { halfLength } });
  expect([{ jams: 2 }, { jams: 9 }, { minutes: 45 }, { minutes: 60 }].filter(refusal)).toEqual([]);
  for (const length of [{ jams: 3 }, { minutes: 44 }, { minutes: 61 }])
    expect(refusal(length)).toMatch(/a half is 2, 4 or 9 jams|minutes must be at (least 45|most 60)/);
  expect(rink().referee.staticData.options).toEqual({ preset: 'full', halfLength: { jams: 4 } });
});

test('D11: a bot always has a dealt hand', () => {
  const sides = [{ team: shippedTeams[0], player: 'novice', cards: 'real' }, { team: shippedTeams[1] }];
  expect(derby.setUp({ sides }).refused).toContain('A bot needs');
  expect(rink().refusalOfCommand({ do: 'seat', seat: 0, player: 'novice', cards: 'real' })).toContain(
    'A bot needs',
  );
});

test('a team cannot play itself', () => {
  expect(refusalOf(shippedTeams[1])).toContain('cannot play themselves');
});

test('two teams with one short name go by their full names, in a new bout and in a stored one', () => {
  const sides = ['Rollers', 'rollers'].map((short, seat) => ({ team: { ...shippedTeams[seat], short } }));
  for (const setup of [derby.setUp({ sides }), derby.migrate.setup({ sides }, 1)])
    expect(setup.sides.map(({ team }) => team.short)).toEqual([shippedTeams[0].name, shippedTeams[1].name]);
});
