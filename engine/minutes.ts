/** How long people take at a table, in seconds. It is a model, and nobody was timed for it. */
export const seconds = {
  /** Turning and entering a card, a straw or a ball. */
  card: 4,
  /** Accepting what was already decided, or is forced. */
  accept: 3,
  decision: 11,
};

/** Some seconds as minutes, to one decimal place. */
export const inMinutes = (time: number): number => Math.round(time / 6) / 10;
