/** A part of a quick reference. `rule` gives its numbers in the rule book. */
export interface Section {
  title: string;
  rule: string;
  /** Whether it spans both of the sheet's columns. */
  wide?: boolean;
  /** Whether the game draws something of its own in it, through the sheets' `figure` slot. */
  hasFigure?: boolean;
  table?: Table;
  /** Each begins with a few words in bold. Those that the options rule out are false. */
  points?: (readonly [lead: string, text: string] | false)[];
  numbered?: boolean;
}

export interface Table {
  head: string[];
  /** The first cell heads its row. */
  rows: { picture?: string; cells: (string | number)[] }[];
  centred?: boolean;
}

export interface Reference {
  /** The options in use, in a few words each. */
  terms: string[];
  sides: Section[][];
}

export const tableOf = (head: string[], rows: (string | number)[][], centred = false): Table => ({
  head,
  rows: rows.map((cells) => ({ cells })),
  centred,
});

/** Joins neighbouring items that give the same value into one run, such as "2–4". */
export function runsOf<Item>(
  items: readonly Item[],
  gives: (item: Item) => string | number,
): [string, string | number][] {
  const runs: { first: Item; last: Item; given: string | number }[] = [];
  for (const item of items) {
    const [run, given] = [runs.at(-1), gives(item)];
    if (run?.given === given) run.last = item;
    else runs.push({ first: item, last: item, given });
  }
  return runs.map(({ first, last, given }) => [first === last ? `${first}` : `${first}–${last}`, given]);
}

/** A table of one row, with a column for each run. */
export const stripOf = (top: string, side: string, runs: [string, string | number][]): Table =>
  tableOf([top, ...runs.map(([run]) => run)], [[side, ...runs.map(([, given]) => given)]], true);
