import { same } from '../../../../engine/json';
import { shippedTeams } from '../setup';
import { attributes, type Team } from './team';

const attributesOf = ({ skaters }: Team): string =>
  skaters.map((her) => attributes.map((name) => her[name]).join('.')).join(' ');

/** The shipped teams' attributes under the earlier prices, as stored leagues still have them. */
const formerAttributes = [
  '10.9.10.5 8.6.7.7 6.8.6.8 6.7.6.9 7.10.8.7 6.10.8.5 6.6.6.9 7.6.6.8 6.6.7.8 6.7.6.8 5.9.7.5 6.6.6.9',
  '9.9.8.6 7.5.7.9 6.8.7.9 7.9.5.8 6.11.8.6 6.10.8.5 6.6.6.9 6.7.6.8 7.6.6.8 6.6.7.8 5.9.7.5 6.6.6.9',
  '7.7.8.8 6.6.6.9 7.6.6.8 6.6.7.9 6.11.8.5 6.10.8.5 6.7.6.8 7.7.6.8 6.7.7.7 6.6.6.9 6.9.7.6 6.6.7.8',
  '8.6.7.10 7.6.6.9 6.6.6.10 7.6.6.9 6.10.8.6 6.10.7.5 6.7.6.8 6.6.6.9 7.6.6.8 6.6.7.8 6.6.6.9 5.9.7.5',
];

const withoutAttributes = (team: Team) => ({
  ...team,
  skaters: team.skaters.map((her) => ({ ...her, soul: 0, speed: 0, strategy: 0, strength: 0 })),
});

/** Whether a team came with Turncard, in this release or an earlier one. */
export const isShipped = (team: Team): boolean =>
  shippedTeams.some(
    (shipped, i) =>
      same(withoutAttributes(team), withoutAttributes(shipped)) &&
      [attributesOf(shipped), formerAttributes[i]].includes(attributesOf(team)),
  );
