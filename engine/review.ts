import type { GameTypes, Seat } from './game';
import type { BotView } from './loop';
import type { Random } from './random';

/** A person's answer, with what her seat could see when she gave it. Nothing that came later is in it. */
export interface Decided<S extends GameTypes = GameTypes> {
  seen: BotView<S>;
  answer: unknown;
  challenge?: string;
}

/** The expert's estimate of one answer. */
export interface Weighing {
  /** Whether the expert would have done the same. */
  agrees: boolean;
  /** If so, how much better that is than the next best answer. If not, how much worse. 0 if too little to tell. */
  gap: number;
  /** The gap in words: "about 2 points". */
  size: string;
  /** What she chose: "Dig deeper". */
  chose: string;
  /** Equal for answers that only keep to one choice, so that it is shown once. */
  topic: string;
}

/** How a game's expert looks back over a person's decisions. */
export interface Reviewer<S extends GameTypes = GameTypes> {
  /** Which decisions it weighs, and how, in a sentence or two. */
  method: string;
  /** Why it cannot judge a seat's play in this position, if it cannot. */
  obstacle(staticData: S['staticData'], view: S['view'], seat: Seat): string | null;
  /** Whether this is a kind of question that it weighs. It must be quick. */
  weighs(seen: BotView<S>): boolean;
  /**
   * Null for an answer that it cannot rate. Each call of `luck` starts the numbers that a hint would have used, so that
   * to follow a hint is to agree. The few answers that may be shown are weighed again, `closely`.
   */
  weigh(decided: Decided<S>, luck: () => Random, closely: boolean): Weighing | null;
}
