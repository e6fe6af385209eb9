import { seeded } from '../../../../engine/random';
import { assertDefined } from '../../../../engine/refusal';
import { isForLastNight, type TwistId, twists, twistSchema } from '../night/twists';
import { type SeasonRecord, seasonOf } from '../season/standings';
import { type Act, idOf, type Night } from './choices';
import { choicesOf } from './fold';
import { type Destination, watersOf } from './lagoons';
import { comingNight, expeditionOf } from './nights';

/** The lagoons come round in turn. These are the offers' places in that round: the next, the one after, and a way back. */
const steps = [0, 1, 3];

/** A lagoon and a twist that the club may choose for a night. */
export interface Passage {
  lagoon: Destination;
  twist: TwistId;
}

export const voteFor = ({ lagoon, twist }: Passage): Act => ({ kind: 'vote', lagoon: lagoon.id, twist });

export const passageInWords = ({ lagoon, twist }: Passage): string => `${lagoon.name}: ${twists[twist].name}`;

/** B64, B66: they go by the seed alone, so a vote outlasts any correction. Every twist is offered before any is again. */
export function passagesOn(seed: string, { season, night, isLast }: Night & { isLast: boolean }): Passage[] {
  const suitable = twistSchema.options.filter((id) => isForLastNight(id) === isLast);
  const order = seeded(seed, 'twists', season).shuffled(suitable);
  const lagoons = seeded(seed, 'lagoons', season).shuffled(watersOf(seed));
  return steps.map((step, i) => ({
    lagoon: assertDefined(lagoons[(night - 1 + step) % lagoons.length], 'a lagoon'),
    twist: assertDefined(order[(steps.length * (night - 1) + i) % order.length], 'a twist'),
  }));
}

export interface Offer extends Passage {
  /** The names of the crews that have voted for it, the one furthest behind first. */
  voters: string[];
}

/** B64: the coming night's offers, and the place of the one that the vote is for. A tie goes to the crew furthest behind. */
export function chartOf(record: SeasonRecord): { offers: Offer[]; favourite: number } {
  const { plan } = record;
  const night = comingNight(record);
  const votes = seasonOf(record)
    .standings.toReversed()
    .flatMap(({ id, name }) => {
      const vote = id !== null && choicesOf(plan, id, night).find(({ act }) => act.kind === 'vote');
      return vote ? { name, option: idOf(vote.act) } : [];
    });
  const offers = passagesOn(expeditionOf(plan).seed, night).map((passage) => ({
    ...passage,
    voters: votes.filter(({ option }) => option === idOf(voteFor(passage))).map(({ name }) => name),
  }));
  const most = Math.max(...offers.map(({ voters }) => voters.length));
  const favoured = votes.map(({ name }) =>
    offers.findIndex(({ voters }) => voters.length === most && voters.includes(name)),
  );
  return { offers, favourite: favoured.find((index) => index >= 0) ?? 0 };
}
