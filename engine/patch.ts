import { z } from 'zod';
import { copy, isContainer, own } from './json';

/** A path, and the value there before and after. A side is absent where the key did not exist. */
export const patchSchema = z.array(
  z.object({ at: z.array(z.string()), was: z.unknown().optional(), now: z.unknown().optional() }),
);

/** The difference between two pieces of JSON. It can be applied either way. */
export type Patch = z.infer<typeof patchSchema>;

/** It runs for every answer, so it walks arrays by index and spells a path out only where something differs. */
export function diff(before: object, after: object): Patch {
  const patch: Patch = [];
  const path: (string | number)[] = [];

  function within(key: string | number, was: unknown, now: unknown): void {
    path.push(key);
    compare(was, now);
    path.pop();
  }

  function compare(was: unknown, now: unknown): void {
    if (Array.isArray(was) && Array.isArray(now) && was.length === now.length) {
      for (let i = 0; i < was.length; i++) if (was[i] !== now[i]) within(i, was[i], now[i]);
    } else if (isRecord(was) && isRecord(now)) {
      const [keys, values] = [Object.keys(now), Object.values(now)];
      let i = 0;
      let inStep = true;
      for (const key in was) {
        inStep &&= keys[i] === key;
        const value = inStep ? values[i++] : own(now, key);
        if (was[key] !== value) within(key, was[key], value);
      }
      for (; i < keys.length; i++) {
        const key = keys[i] ?? '';
        if (!Object.hasOwn(was, key)) within(key, undefined, values[i]);
      }
    } else if (was !== now) {
      // An array that changed length is replaced whole.
      patch.push({ at: path.map(String), was, now });
    }
  }

  compare(before, after);
  return patch;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  isContainer(value) && !Array.isArray(value);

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
