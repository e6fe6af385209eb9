export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

function line(what, value, target, isMet, detail) {
  const verdict = target === null ? '' : `target ${target}: ${isMet ? 'met' : 'MISSED'}`;
  console.log(`${what.padEnd(46)}${value.toFixed(2).padStart(7)}   ${verdict.padEnd(19)}(${detail})`);
}

/** One line of results. `most` is the target, or null for a figure that has none. */
export const report = (what, value, most, detail) => line(what, value, most, value <= most, detail);

export const reportLeast = (what, value, least, detail) => line(what, value, least, value >= least, detail);
