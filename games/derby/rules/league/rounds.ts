interface Round<T> {
  /** Home first. */
  pairs: [T, T][];
  bye: T | null;
}

/**
 * Everyone meets everyone once in each leg, and nobody twice in a round. One place stands still while the rest
 * turn round it. With an odd number that place is empty, and whoever faces it has the bye.
 */
export function roundsOf<T>(entrants: readonly T[], legs: number): Round<T>[] {
  const turning = entrants.length - 1 + (entrants.length % 2);
  const still = entrants[turning] ?? null;
  return Array.from({ length: turning * legs }, (_, round) => {
    const at = (offset: number) => entrants[(round + offset + turning) % turning] ?? null;
    const returning = Math.floor(round / turning) % 2 === 1;
    const pairs = Array.from({ length: (turning + 1) / 2 }, (_, offset): [T, T][] => {
      const [a, b] = offset === 0 ? [at(0), still] : [at(offset), at(-offset)];
      const flipped = (offset === 0 ? round % turning : offset) % 2 === 1;
      return a === null || b === null ? [] : [flipped === returning ? [a, b] : [b, a]];
    });
    return { pairs: pairs.flat(), bye: still === null ? at(0) : null };
  });
}
