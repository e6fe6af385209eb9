import { expect, test } from 'vitest';
import { z } from 'zod';
import { fromFile, toFile } from '../../engine/format';
import { read } from '../../engine/refusal';
import { designedLagoons } from '../../games/bog-a-ten/rules/lagoons/designed';
import { lagoonFormat } from '../../games/bog-a-ten/rules/lagoons/format';
import { termsSchema } from '../../games/bog-a-ten/rules/season/plan';
import { shippedTeams } from '../../games/derby/rules/setup';
import { teamFormat } from '../../games/derby/rules/teams/format';
import { Club } from '../host/club';

test.each([
  ['', 'That cannot be: the men must be a number.'],
  [null, 'That cannot be: the men must be a number.'],
  [1.5, 'That cannot be: the men must be a whole number.'],
  [-1, 'That cannot be: the men must be from 0 to 4.'],
])("%j in the umpire's crew dialog is refused by the field's own name", async (men, refused) => {
  const { umpire } = await Club.playing('real');
  expect(await umpire.command({ do: 'override', seat: 0, set: { men } })).toEqual({ refused });
});

test.each([
  [{ points: [1, 2] }, 'That cannot be: a lower place cannot score more than a higher one.'],
  [{ points: [''] }, 'That cannot be: points are a whole number from 0 to 99.'],
  [{ length: 1000 }, 'That cannot be: the length must be at most 999.'],
])("a season's terms of %j are refused with no path", (changes, refused) => {
  const terms = { points: [3], length: 6, veterans: false, ...changes };
  expect(read(z.object({ terms: termsSchema }), { terms }, 'a season')).toMatchObject({ refused });
});

const { chart } = designedLagoons.at(-1);
const [team] = shippedTeams;
const lagoon = (changes) => [lagoonFormat, { chart: { ...chart, ...changes } }];

test.each([
  ['the exit of the chart must be a list', ...lagoon({ exit: 'east' })],
  ['the width of the chart is missing', ...lagoon({ width: undefined })],
  ['in the name of the chart, a name cannot be empty', ...lagoon({ name: '' })],
  ['beach 2 of the chart must be a set of named values', ...lagoon({ beaches: chart.beaches.with(1, 7) })],
  [
    'the abilities of skater 4 must be a list',
    teamFormat,
    { ...team, skaters: team.skaters.with(3, { ...team.skaters[3], abilities: 1 }) },
  ],
])('a file is refused with the place of its fault: %s', (fault, format, content) => {
  expect(fromFile(format, toFile(format, content))).toMatchObject({
    refused: `That is not ${format.noun}: ${fault}.`,
  });
});
