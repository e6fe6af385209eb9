const megabyte = 2 ** 20;

/** What a campaign's file may hold. Sizes are in bytes. A file must not be able to fill the memory, however small it is. */
export const fileLimits = {
  /** More real games than a file of the greatest size has room for. */
  games: 100_000,
  /** A plan, or a game without its journal. The host's own thread parses those to list them. */
  record: 8 * megabyte,
  /** The same, with whatever spacing and escapes another program has given it. */
  recordAsWritten: 32 * megabyte,
  /** A game with its journal, as the file has it. */
  gameAsWritten: 100 * megabyte,
  /** JSON values that are parsed at once: a file without its games, a game without its journal, or one entry. */
  values: 1_000_000,
  journalValues: 10_000_000,
  /** Unzipped. */
  journal: 64 * megabyte,
  journals: 2048 * megabyte,
};
