import { spoken } from './schema-words';
import { isRecord, own, same } from './json';

/** Keys of one object that make sense only together, under the words for them: `{ 'the land': ['islands', 'beaches'] }`. */
export type LinkedKeys = Record<string, string[]>;

type Sides<Value> = [base: Value, mine: Value, theirs: Value];

interface Merger {
  winner: 'mine' | 'theirs';
  linkedKeys: LinkedKeys;
  collisions: Set<string>;
}

type Fields = Record<string, unknown>;

const isRows = (value: unknown): value is Fields[] => Array.isArray(value) && value.every(isRecord);

const bothChanged = ([base, mine, theirs]: Sides<unknown>): boolean =>
  !same(base, mine) && !same(base, theirs) && !same(mine, theirs);

/** Takes one side's whole value, without merging what is inside it. */
function whole<Value>(sides: Sides<Value>, words: string, { winner, collisions }: Merger): Value {
  const [base, mine, theirs] = sides;
  if (!bothChanged(sides)) return same(base, mine) ? theirs : mine;
  collisions.add(words);
  return winner === 'mine' ? mine : theirs;
}

const each = <From, To>([base, mine, theirs]: Sides<From>, map: (side: From) => To): Sides<To> => [
  map(base),
  map(mine),
  map(theirs),
];

/** `row` is the name of the skater, crew or the like that the fields belong to. */
function mergeFields(sides: Sides<Fields>, merger: Merger, row?: string): Fields {
  const entries = [...new Set(sides.flatMap(Object.keys))].map((key): [string, unknown] => {
    const linked = Object.entries(merger.linkedKeys).find(([, keys]) => keys.includes(key));
    const versions = each(sides, (side) => own(side, key));
    if (!linked) return [key, mergeValue(versions, `the ${spoken(key)}`, merger, row)];
    const [words, keys] = linked;
    const values = each(sides, (side) => keys.map((name) => own(side, name)));
    return [key, whole(values, words, merger)[keys.indexOf(key)]];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function nameIn(value: unknown): string | undefined {
  if (!isRecord(value)) return undefined;
  return typeof value.name === 'string' ? value.name : Object.values(value).map(nameIn).find(Boolean);
}

/** A row is known by its id, or else by its name. One that is new has no id yet. */
const keyOf = (row: Fields): string =>
  JSON.stringify(row.id ?? (row.id === null ? row : nameIn(row)) ?? null);

/** A new name in the very place of one that has gone is the same row, renamed. Null if two rows cannot be told apart. */
function keyed(rows: Fields[], base: Fields[]): Map<string, Fields> | null {
  const [keys, baseKeys] = [rows.map(keyOf), base.map(keyOf)];
  const entries = rows.map((row, i): [string, Fields] => {
    const [key, was] = [keyOf(row), baseKeys[i]];
    const isRenamed = !('id' in row) && !baseKeys.includes(key) && was !== undefined && !keys.includes(was);
    return [isRenamed ? was : key, row];
  });
  return new Set(keys).size === rows.length ? new Map(entries) : null;
}

function mergeRows(sides: Sides<Fields[]>, words: string, merger: Merger): unknown[] {
  const [base, mine, theirs] = each(sides, (rows) => keyed(rows, sides[0]));
  if (!base || !mine || !theirs) return whole(sides, words, merger);
  const kept = (side: Map<string, Fields>) =>
    [...side.keys()].filter((key) => base.has(key) && mine.has(key) && theirs.has(key));
  const order = same(whole(each([base, mine, theirs], kept), `the order of ${words}`, merger), kept(theirs))
    ? [theirs, mine]
    : [mine, theirs];
  return [...new Set(order.flatMap((side) => [...side.keys()]))].flatMap((key) => {
    const rows = each([base, mine, theirs], (side) => side.get(key));
    const name = rows.map(nameIn).find(Boolean) ?? words;
    // A renamed row may really be a new one in the same place, so its fields are not merged one by one.
    const isRenamed = rows.some((row) => row && keyOf(row) !== key);
    return (isRenamed ? whole(rows, name, merger) : mergeValue(rows, name, merger, name)) ?? [];
  });
}

function mergeValue(sides: Sides<unknown>, words: string, merger: Merger, row?: string): unknown {
  const [base, mine, theirs] = sides;
  if (bothChanged(sides)) {
    if (isRecord(mine) && isRecord(theirs) && (isRecord(base) || (base === undefined && !row)))
      return mergeFields([base ?? {}, mine, theirs], merger, row);
    if (isRows(base) && isRows(mine) && isRows(theirs)) return mergeRows([base, mine, theirs], words, merger);
  }
  return whole(sides, row ?? words, merger);
}

/**
 * Joins two sets of edits to one piece of JSON. Where both changed the same thing, the `winner` has its way, and
 * `collisions` names the thing for a player.
 */
export function mergeEdits<Content>(
  sides: Sides<Content>,
  winner: Merger['winner'],
  linkedKeys?: LinkedKeys,
): { merged: Content; collisions: string[] };
export function mergeEdits(sides: Sides<unknown>, winner: Merger['winner'], linkedKeys: LinkedKeys = {}) {
  const collisions = new Set<string>();
  return {
    merged: mergeValue(sides, 'all of it', { winner, linkedKeys, collisions }),
    collisions: [...collisions],
  };
}
