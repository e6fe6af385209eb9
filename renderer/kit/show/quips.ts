/**
 * One of several ways to say a thing. `line` is the number of its line in the log, so every screen picks the same one,
 * and so does a replay.
 */
export function oneOf(ways: readonly [string, ...string[]], line: number): string {
  const mixed = Math.imul(line + 1, 0x9e3779b1) >>> 16;
  return ways[mixed % ways.length] ?? ways[0];
}
