import { expect, test } from 'vitest';
import { seeded } from '../../../engine/random';
import { madeUpTeam, strengthened } from '../../../games/derby/rules/teams/made-up-team';
import { shippedTeams } from '../../../games/derby/rules/setup';
import {
  attributes,
  budgets,
  costOfTeam,
  problemsOf,
  teamSchema,
} from '../../../games/derby/rules/teams/team';

test.each(['minor', 'major', 'championship'] as const)(
  'twelve made-up %s teams are legal, spend their budget but pay double only for the Speed of jammers, and are unlike each other and the shipped ones',
  (league) => {
    const teams = [...shippedTeams];
    for (let i = 0; i < 12; i++) {
      const team = madeUpTeam(league, seeded(league, i), teams);
      expect(problemsOf(teamSchema.parse(team), league)).toEqual([]);
      expect(costOfTeam(team)).toBeGreaterThanOrEqual(budgets[league] - 1);
      expect(
        team.skaters.filter(({ soul }, place) => soul > 8 || (place >= 3 && team.skaters[place].speed > 7)),
      ).toEqual([]);
      teams.push(team);
    }
    for (const field of ['name', 'short', 'colour'])
      expect(new Set(teams.map((team) => team[field])).size).toBe(16);
    expect(new Set(teams.flatMap(({ skaters }) => skaters.map(({ name }) => name))).size).toBe(16 * 12);
  },
);

test.each(shippedTeams)('going up a league, the $name spend the budget and lose nothing', (team) => {
  const before = structuredClone(team);
  const after = strengthened(team, 'major', seeded(team.name));
  expect(team).toEqual(before);
  expect(problemsOf(teamSchema.parse(after), 'major')).toEqual([]);
  expect(costOfTeam(after)).toBeGreaterThanOrEqual(74);
  expect(after.crew).toEqual(expect.arrayContaining(team.crew));
  for (const [i, skater] of team.skaters.entries()) {
    expect(after.skaters[i]).toMatchObject({
      name: skater.name,
      abilities: expect.arrayContaining(skater.abilities),
    });
    for (const name of attributes) expect(after.skaters[i][name]).toBeGreaterThanOrEqual(skater[name]);
  }
});
