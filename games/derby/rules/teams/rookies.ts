import { assertDefined } from '../../../../engine/refusal';
import { posts } from '../track';
import type { Attribute, Team } from './team';

/** D40. */
export const rookieProfiles: Record<(typeof posts)[number], Record<Attribute, number>> = {
  jammer: { soul: 8, speed: 8, strategy: 6, strength: 6 },
  pivot: { soul: 8, speed: 6, strategy: 8, strength: 6 },
  blocker: { soul: 6, speed: 6, strategy: 8, strength: 8 },
};

/** D40: a team keeps its name and colour, and the first five on its sheet lend their names to the set skaters. */
export const asRookies = ({ name, short, colour, skaters }: Team): Team => ({
  ...{ name, short, colour, crew: [] },
  skaters: posts.map((post, member) => ({
    ...assertDefined(skaters[member], `member ${member}`),
    ...rookieProfiles[post],
    abilities: [],
  })),
});
