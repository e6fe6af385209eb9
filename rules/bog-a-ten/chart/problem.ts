import type { Point } from './geometry';

export interface Problem {
  /** Names the thing, and says how to mend it. */
  text: string;
  at: Point | null;
  /** No game can be played on the lagoon until this is mended. */
  blocks: boolean;
}

// A name such as "the Temple" may open the sentence.
const opened = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const blocker = (text: string, at: Point | null = null): Problem => ({
  text: opened(text),
  at,
  blocks: true,
});

export const warning = (text: string, at: Point | null = null): Problem => ({
  ...blocker(text, at),
  blocks: false,
});
