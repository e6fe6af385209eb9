/** How long people take at a table, in seconds. It is a model, and nobody was timed for it. */
export const seconds = {
  /** Turning and entering a card, a straw or a ball. */
  card: 4,
  /** Accepting what was already decided, or is forced. */
  accept: 3,
  decision: 11,
};
