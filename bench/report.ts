export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** One line of results. `most` is the target, or null for a figure that has none. */
export function report(what, value, most, detail) {
  const verdict = most === null ? '' : `target ${most}: ${value <= most ? 'met' : 'MISSED'}`;
  console.log(`${what.padEnd(46)}${value.toFixed(2).padStart(7)}   ${verdict.padEnd(19)}(${detail})`);
}
