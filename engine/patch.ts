import { z } from 'zod';
import { copy, isContainer, own, same } from './json';

/** A path, and the value there before and after. A side is absent where the key did not exist. */
export const patchSchema = z.array(
  z.object({ at: z.array(z.string()), was: z.unknown().optional(), now: z.unknown().optional() }),
);

/** The difference between two pieces of JSON. It can be applied either way. */
export type Patch = z.infer<typeof patchSchema>;

export function diff(before: object, after: object): Patch {
  const patch: Patch = [];
  const path: string[] = [];

  function compare(key: string, was: unknown, now: unknown): void {
    if (was === now) return;
    path.push(key);
    if (isContainer(was) && isContainer(now) && sameShape(was, now)) descend(was, now);
    else if (!same(was, now)) patch.push({ at: [...path], was, now });
    path.pop();
  }

  function descend(was: unknown, now: unknown): void {
    if (!isContainer(was) || !isContainer(now)) return;
    for (const key in was) compare(key, was[key], own(now, key));
    for (const key in now) if (!Object.hasOwn(was, key)) compare(key, undefined, now[key]);
  }

  descend(before, after);
  return patch;
}

/** An array that changed length is replaced whole. */
function sameShape(a: object, b: object): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length;
  return !Array.isArray(a) && !Array.isArray(b);
}

/** Applies patches in the order given, to a copy. `side` is the side to end up on. */
export function patched(value: unknown, patches: Iterable<Patch>, side: 'was' | 'now'): unknown {
  const result = copy(value);
  for (const patch of patches) for (const change of patch) put(result, change.at, change[side]);
  return result;
}

function put(parent: unknown, [key, ...rest]: string[], value: unknown): void {
  if (key === undefined || !isContainer(parent)) throw new Error('A patch does not fit its state');
  if (rest.length > 0) put(own(parent, key), rest, value);
  else if (value === undefined) Reflect.deleteProperty(parent, key);
  else if (Object.hasOwn(parent, key)) parent[key] = copy(value);
  // Assigning a new key called __proto__ would set the prototype.
  else Object.defineProperty(parent, key, { value: copy(value), ...ordinary });
}

const ordinary = { configurable: true, enumerable: true, writable: true };
