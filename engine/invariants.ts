/** The names of the invariants that do not hold. */
export const brokenOf = (invariants: Record<string, boolean>): string[] =>
  Object.keys(invariants).filter((name) => !invariants[name]);
