import { capital } from '../../../../engine/words';
import type { Point } from './geometry';

export interface Problem {
  /** Names the thing, and says how to mend it. */
  text: string;
  at: Point | null;
  /** No game can be played on the lagoon until this is mended. */
  blocks: boolean;
}

export const blocker = (text: string, at: Point | null = null): Problem => ({
  // A name such as "the Temple" may open the sentence.
  text: capital(text),
  at,
  blocks: true,
});

export const warning = (text: string, at: Point | null = null): Problem => ({
  ...blocker(text, at),
  blocks: false,
});
