import { same } from '../../../../engine/json';
import { shippedTeams } from '../setup';
import type { Team } from './team';

const withoutCheapPoints = (team: Team) => ({
  ...team,
  skaters: team.skaters.map((her) => ({ ...her, strategy: 0, strength: 0 })),
});

const isNoBetter = ({ skaters }: Team, shipped: Team): boolean =>
  shipped.skaters.every(({ strategy, strength }, place) => {
    const her = skaters[place];
    return her !== undefined && her.strategy <= strategy && her.strength <= strength;
  });

/** Whether a team came with Turncard. Those of earlier releases had less Strategy and Strength, which cost more then. */
export const isShipped = (team: Team): boolean =>
  shippedTeams.some(
    (shipped) => same(withoutCheapPoints(team), withoutCheapPoints(shipped)) && isNoBetter(team, shipped),
  );
