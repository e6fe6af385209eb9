import { copy, isContainer, isRecord, own, same } from './json';

/** A path, and the value there before and after. A side is absent where the key did not exist. */
interface Change {
  at: string[];
  was?: unknown;
  now?: unknown;
}

/** The difference between two pieces of JSON. It can be applied either way. */
export type Patch = Change[];

const isChange = (change: unknown): change is Change =>
  isRecord(change) && Array.isArray(change.at) && change.at.every((key) => typeof key === 'string');

/** It is not a schema, because a bout has twenty thousand changes, and a schema would build each again. */
export const isPatch = (patch: unknown): patch is Patch => Array.isArray(patch) && patch.every(isChange);

export function readPatch(patch: unknown): Patch {
  if (!isPatch(patch)) throw new SyntaxError('A patch is not a list of changes');
  return patch;
}

/** It runs for every answer, so it skips what both sides share, and spells a path out only where something differs. */
export function diff(before: object, after: object): Patch {
  const patch: Patch = [];
  compare(before, after, [], patch);
  return patch;
}

function within(key: string, was: unknown, now: unknown, path: string[], patch: Patch): void {
  path.push(key);
  compare(was, now, path, patch);
  path.pop();
}

function compare(was: unknown, now: unknown, path: string[], patch: Patch): void {
  if (Array.isArray(was) && Array.isArray(now) && was.length === now.length) {
    for (let i = 0; i < was.length; i++)
      if (was[i] !== now[i]) within(String(i), was[i], now[i], path, patch);
  } else if (isRecord(was) && isRecord(now)) compareRecords(was, now, path, patch);
  // An array that changed length is replaced whole.
  else if (was !== now) patch.push({ at: path.slice(), was, now });
}

function compareRecords(
  was: Record<string, unknown>,
  now: Record<string, unknown>,
  path: string[],
  patch: Patch,
): void {
  const keys = Object.keys(now);
  const values = Object.values(now);
  const oldKeys = Object.keys(was);
  const oldValues = Object.values(was);
  let i = 0;
  // Both sides nearly always have the same keys in the same order, and then nothing need be looked up.
  for (; i < oldKeys.length && oldKeys[i] === keys[i]; i++)
    if (oldValues[i] !== values[i]) within(keys[i] ?? '', oldValues[i], values[i], path, patch);
  if (i < oldKeys.length)
    for (const key of oldKeys.slice(i)) within(key, was[key], own(now, key), path, patch);
  for (; i < keys.length; i++) {
    const key = keys[i] ?? '';
    if (!Object.hasOwn(was, key)) within(key, undefined, values[i], path, patch);
  }
}

/** Applies patches in the order given, to a copy. `side` is the side to end up on. */
export function patched(value: unknown, patches: Iterable<Patch>, side: 'was' | 'now'): unknown {
  const result = copy(value);
  for (const patch of patches) for (const change of patch) put(result, change.at, change[side]);
  return result;
}

/** Applies a patch to the value itself, and says whether its other side would undo that exactly. */
export function advance(value: unknown, patch: Patch): boolean {
  const holds = (side: 'was' | 'now') => (change: Change) => {
    const parent = parentOf(value, change.at);
    const key = change.at.at(-1) ?? '';
    // A list that changes length is replaced whole. Cutting it short in place could not be undone.
    const isItem = !Array.isArray(parent) || (Number(key) < parent.length && change[side] !== undefined);
    return isContainer(parent) && isItem && same(own(parent, key), change[side]);
  };
  const fitted = patch.every(holds('was'));
  for (const change of patch) put(value, change.at, change.now);
  return fitted && patch.every(holds('now'));
}

export function isSamePatch(one: Patch, other: Patch): boolean {
  if (one.length !== other.length) return false;
  for (let i = 0; i < one.length; i++) {
    const [ours, theirs] = [one[i], other[i]];
    if (!same(ours?.at, theirs?.at) || !same(ours?.now, theirs?.now) || !same(ours?.was, theirs?.was))
      return false;
  }
  return true;
}

function parentOf(value: unknown, path: string[]): unknown {
  let parent = value;
  for (let i = 0; i < path.length - 1; i++)
    parent = isContainer(parent) ? own(parent, path[i] ?? '') : undefined;
  return parent;
}

function put(root: unknown, path: string[], value: unknown): void {
  const [parent, key] = [parentOf(root, path), path.at(-1)];
  if (key === undefined || !isContainer(parent)) throw new SyntaxError('A patch does not fit its state');
  if (value === undefined) Reflect.deleteProperty(parent, key);
  else if (Object.hasOwn(parent, key)) parent[key] = copy(value);
  // Assigning a new key called __proto__ would set the prototype.
  else Object.defineProperty(parent, key, { value: copy(value), ...ordinary });
}

const ordinary = { configurable: true, enumerable: true, writable: true };
