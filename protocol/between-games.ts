import { z } from 'zod';
import { sourceSchema } from '../engine/game';
import type { Interlude, InterludeGroup, InterludeOption } from '../engine/interlude';
import type { Story } from '../engine/story';
import { id, number, request } from './fields';
import type { Guest } from './network';

const words = z.string().max(2000);

/** The top of a season's standings. A game's screens work them out, so they come from the Console. */
export const mostLeaders = 8;
const leadersSchema = z
  .array(z.strictObject({ place: number.nullable(), name: words, colour: id, points: words }))
  .max(mostLeaders);

const attendanceSchema = z.strictObject({ campaign: id, season: number, leaders: leadersSchema.optional() });
export type Attendance = z.infer<typeof attendanceSchema>;

/** What a campaign's members do between its games, and what the room is told meanwhile. */
export const betweenGamesRequests = [
  /** It says how the option should end up, so that two screens which choose it at once agree. */
  request('choose', { campaign: id, member: number, option: z.string().max(200), chosen: z.boolean() }),
  /** The season whose page this Console is at, if any. The Table tells its story. */
  request('attend', { at: attendanceSchema.nullable() }),
  /** A code for a member's phone. It is for the seat that the member had last. */
  request('grant-member', { campaign: id, member: number }),
] as const;

/** Campaigns that are played by `series.next`. */
export const nextGameRequests = [
  /** Simulates the games among bots that come first, and then begins one with a person in it. */
  request('play-next', { campaign: id }),
  request('solo-campaigns', {}),
  /** Begins one only if none of that kind is under way. */
  request('solo-campaign', { kind: id, cards: sourceSchema }),
] as const;

/** A screen chooses by an option's id, so it is not sent the amendments. */
export type ShownOption = Omit<InterludeOption, 'amendment'>;

export interface ShownInterlude extends Omit<Interlude, 'groups' | 'ready'> {
  groups: (Omit<InterludeGroup, 'options'> & { options: ShownOption[] })[];
  ready: ShownOption;
}

export interface CampaignName {
  id: string;
  name: string;
  kind: string;
}

/** What a phone's own member may choose. */
export interface OwnInterlude {
  campaign: CampaignName;
  interlude: ShownInterlude;
}

/** What the Table shows while a Console is at a campaign's page. */
export interface Recap extends Pick<Story, 'previously' | 'epilogues'> {
  campaign: CampaignName;
  leaders: z.infer<typeof leadersSchema>;
  /** Whether the season has a game to tell of. */
  hasPast: boolean;
  /** Those who have choices to make. */
  choosing: { title: string; members: { name: string; colour: string; isReady: boolean }[] } | null;
}

/** The members who have choices to make and have had a seat, so that a phone can be theirs. */
export interface MemberPhones {
  campaign: string;
  members: { id: number; name: string; colour: string; guest?: Guest }[];
}

/** Each is sent only when it changes, and is null until then. */
export type BetweenGamesStatus =
  | { type: 'interlude'; now: OwnInterlude | null }
  | { type: 'recap'; now: Recap | null }
  | { type: 'member-phones'; now: MemberPhones | null };

export interface BetweenGamesResults {
  'grant-member': { token: string };
  /** The game to open. Null if bots have played all that was left of the season. */
  'play-next': { id: string | null };
  /** One for each game that has them. */
  'solo-campaigns': { kind: string; underWay: { name: string; headline: string } | null }[];
  /** The campaign, and its game that is under way. */
  'solo-campaign': { id: string; game: string | null };
}
