import type { Seat } from '../engine/game';
import type { Weighing } from '../engine/review';
import { id, number, request } from './fields';

/** The deal of the day, and the review of a finished game. */
export const soloRequests = [
  request('dailies', {}),
  /** Gives today's attempt that is under way, or else begins one. */
  request('daily', { kind: id }),
  request('reviewable', { game: id }),
  request('review', { game: id, seat: number }),
  request('stop-reviewing', {}),
] as const;

/** A finished deal of the day. `line` is what a player copies, and ends with the `words`. */
export interface DailyResult {
  words: string;
  line: string;
}

export interface DailyCard {
  kind: string;
  /** Today's first attempt, or a repeat if that was never finished. */
  result: DailyResult | null;
  isUnderWay: boolean;
}

/** A seat that a person played, and why it cannot be reviewed, if it cannot. */
export interface ReviewableSeat {
  seat: Seat;
  name: string;
  obstacle: string | null;
}

export interface ReviewedMoment extends Pick<Weighing, 'agrees' | 'size' | 'chose'> {
  /** "turn 7". */
  when: string;
  /** The step of the replay at which the question was open. */
  step: number;
  /** What the expert would do, and why. */
  advice: string;
}

export interface Review {
  /** How many of her decisions were of the kinds that the expert weighs, how many it did weigh, and how often it agreed. */
  decisions: number;
  weighed: number;
  agreed: number;
  /** The costliest first, and then her best calls. */
  moments: ReviewedMoment[];
  method: string;
}

export interface ReviewProgress {
  type: 'review-progress';
  /** From 0 to 1. */
  share: number;
}

export interface SoloResults {
  dailies: DailyCard[];
  daily: { id: string };
  /** A review holds for as long as its game is at that `revision`. */
  reviewable: { revision: number; seats: ReviewableSeat[] };
  /** Null if it was stopped. */
  review: Review | null;
}
