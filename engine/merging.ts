import type { CampaignSlot } from './series';

/** A part of a campaign's plan that people change by itself, such as a season's points or a crew's name. */
export interface PlanTerm {
  /** It is stored, so it never changes. That of a member's term begins as `memberKey` does. */
  key: string;
  value: unknown;
  /** What it belongs to: "Season 2", "The crew Ada". */
  owner: string;
  /** Which part of that it is: "points". */
  part: string;
  /** Its value for people to read: "5, 3, 2, 1". */
  words: string;
  /** It changes as a side effect of play, so nobody is asked about it. The copy with the latest game wins. */
  incidental?: true;
  /** The season whose games were arranged by it, and may lose their places if it changes. */
  arranges?: number;
}

export const memberKey = (id: number, part: string): string => `member/${id}/${part}`;

export interface PlanMember {
  id: number;
  name: string;
  /** Null where a plan does not remember them. */
  formerNames: string[] | null;
}

/** Two copies of a plan, with the same id for the same member. */
export interface PlanCopies<Plan> {
  here: Plan;
  file: Plan;
  /** The copy whose value of a term is to be kept. */
  winner(key: string): Plan;
}

/** How two machines' copies of a campaign's plan are made into one. The host decides which copy wins each term. */
export interface Merging<Plan = unknown> {
  terms(plan: Plan): PlanTerm[];
  members(plan: Plan): PlanMember[];
  renumbered(plan: Plan, newId: (id: number) => number): Plan;
  /** Whatever the bookings need is in it, even if the winning copy had taken that away. */
  join(copies: PlanCopies<Plan>, bookings: CampaignSlot[]): Plan;
  /** Whether a game that was arranged under one copy of the plan is one that the joined plan calls for. */
  callsFor(plan: Plan, booking: CampaignSlot): boolean;
  /** What a season's game is called by default, where that goes by its place in the order. */
  nameOfGame?(season: number, number: number): string;
}

/** A term's value in the copy that wins it, or in the other if the winner has none. */
export const valueOf = <Plan, Value>(
  { here, file, winner }: PlanCopies<Plan>,
  key: string,
  read: (plan: Plan) => Value | undefined,
): Value | undefined => read(winner(key)) ?? read(here) ?? read(file);

/** The numbers of a joined plan's seasons: up to the last that has a game, or a term that survives. */
export function seasonsKept<Plan extends { seasons: unknown[] }>(
  { here, file, winner }: PlanCopies<Plan>,
  bookings: CampaignSlot[],
  keysOf: (season: number) => string[],
): number[] {
  const all = Array.from({ length: Math.max(here.seasons.length, file.seasons.length) }, (_, i) => i + 1);
  const last = all.findLast(
    (season) =>
      bookings.some((booking) => booking.season === season) ||
      keysOf(season).some((key) => winner(key).seasons.length >= season),
  );
  return all.slice(0, last ?? 1);
}
