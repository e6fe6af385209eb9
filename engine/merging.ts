import { assertDefined } from './refusal';
import type { CampaignSlot } from './series';

/** A part of a campaign's plan that people change by itself, such as a season's points or a crew's name. */
export interface PlanTerm {
  /** It is stored, so it never changes. For a term about a member, it is made by `memberKey`. */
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

const seasonKey = (season: number, part: string) => `season/${season}/${part}`;

export function seasonTerm(season: number, part: string, value: unknown, words: string): PlanTerm {
  return { key: seasonKey(season, part), owner: `Season ${season}`, part, value, words };
}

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

/** Reads something from the copy that wins a term, or from the other if the winner lacks it. */
export const fromWinner = <Plan, Value>(
  { here, file, winner }: PlanCopies<Plan>,
  key: string,
  read: (plan: Plan) => Value | undefined,
): Value => assertDefined(read(winner(key)) ?? read(here) ?? read(file), `a value for ${key}`);

/** Of things that are each a term of their own, those of the copy that wins each. One that the winner took back is gone. */
export const wonBy = <Plan, Item>(
  { here, file, winner }: PlanCopies<Plan>,
  itemsOf: (plan: Plan) => Item[],
  keyOf: (item: Item) => string,
): Item[] =>
  [...new Set([here, file])].flatMap((plan) => itemsOf(plan).filter((item) => winner(keyOf(item)) === plan));

/**
 * The seasons of a joined plan, up to the last that has a game or a winning term. `parts` names a season's terms,
 * and `from(part)` gives the season as it is in the copy that wins that term.
 */
export function joinSeasons<Season>(
  copies: PlanCopies<{ seasons: Season[] }>,
  bookings: CampaignSlot[],
  parts: string[],
  join: (from: (part: string) => Season, season: number) => Season,
): Season[] {
  const isKept = (season: number) =>
    bookings.some((booking) => booking.season === season) ||
    parts.some((part) => copies.winner(seasonKey(season, part)).seasons.length >= season);
  let length = Math.max(copies.here.seasons.length, copies.file.seasons.length);
  while (length > 1 && !isKept(length)) length--;
  return Array.from({ length }, (_, i) =>
    join((part) => fromWinner(copies, seasonKey(i + 1, part), ({ seasons }) => seasons[i]), i + 1),
  );
}
