import { z } from 'zod';
import { nameSchema } from '../engine/game';
import type { CampaignRecord, SeriesTypes } from '../engine/series';
import type { Story } from '../engine/story';
import type { ShownInterlude } from './between-games';
import { chosen, id, number, request } from './fields';

export const campaignRequests = [
  request('campaigns', {}),
  request('campaign', { campaign: id }),
  request('last-game', { campaign: id }),
  /** The campaigns' own copies, in one format, that the shelf lacks. Only the `wanted` one comes with its content. */
  request('campaign-copies', { format: id, wanted: id.optional() }),
  /** The id of the item on the shelf that a copy was made from, if there is one. */
  request('origin', { format: id, copy: z.unknown() }),
  request('begin-campaign', { kind: id, name: nameSchema, choices: z.unknown() }),
  /** It is refused if the plan is no longer the one whose digest is `seen`. */
  request('amend-campaign', { campaign: id, amendment: z.unknown(), seen: id.optional() }),
  request('rename-campaign', { campaign: id, name: nameSchema }),
  request('bin-campaign', { campaign: id, binned: z.boolean() }),
  request('play-fixture', { campaign: id, ...chosen }),
  /** Bots play the whole game at once, without showing it. */
  request('simulate-fixture', { campaign: id, choices: z.unknown(), seed: nameSchema.optional() }),
  /** Adds a one-off game. `members` says whose each seat was, and null is a newcomer. The default `season` is the latest. */
  request('adopt', {
    campaign: id,
    game: id,
    members: z.array(number.nullable()).max(16),
    season: number.optional(),
  }),
  /** Takes a game out of its campaign, which makes it a one-off. */
  request('release', { game: id }),
] as const;

/** A campaign as the home screen shows it. */
export interface CampaignCard {
  id: string;
  name: string;
  kind: string;
  playedAt: string;
  /** How it stands, or else why it cannot be read. */
  headline: string;
  readable: boolean;
  games: number;
  /** Its game that is under way, if it has one. */
  unfinished: { id: string; name: string; playedAt: string } | null;
  /** Who can take part, season by season. */
  rosters: { id: number; name: string }[][];
}

export interface OpenCampaign<C extends SeriesTypes = SeriesTypes> extends CampaignRecord<C> {
  id: string;
  name: string;
  kind: string;
  planDigest: string;
  /** Why some of its games do not count. */
  problems: string[];
  interludes: ShownInterlude[];
  /** Season by season. Each is null in a plain campaign. */
  stories: (Story | null)[];
  /** Whether `play-next` has a game to play or to go on with. */
  hasNext: boolean;
  isSolo: boolean;
}

/** What a campaign's next game starts from. */
export interface LastGame<Setup = unknown> {
  id: string;
  setup: Setup;
  /** The name in each seat, latecomers too. */
  seated: string[];
  /** The ids of what it was played with, by format, for those that are still on the shelf. */
  shelved: Record<string, string>;
}

export interface CampaignResults {
  origin: string | null;
  'last-game': LastGame | null;
  'campaign-copies': { id: string; name: string; campaign: string; content?: unknown }[];
  campaigns: CampaignCard[];
  campaign: OpenCampaign;
  'begin-campaign': { id: string };
  'play-fixture': { id: string };
  'simulate-fixture': { id: string };
}
