export const isContainer = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  isContainer(value) && !Array.isArray(value);

/** A property of the object itself, and never what it inherits: a key may be a name that someone typed, such as "constructor". */
export const own = (parent: Record<string, unknown>, key: string): unknown =>
  Object.hasOwn(parent, key) ? parent[key] : undefined;

/** A deep copy of plain JSON, several times quicker than structuredClone. */
export function copy<T>(value: T): T;
export function copy(value: unknown): unknown {
  if (!isContainer(value)) return value;
  if (Array.isArray(value)) {
    const items = value.slice();
    for (let i = 0; i < items.length; i++) if (isContainer(items[i])) items[i] = copy(items[i]);
    return items;
  }
  const result = { ...value };
  for (const key in result) if (isContainer(result[key])) result[key] = copy(result[key]);
  return result;
}

/** Whether two pieces of plain JSON are equal, whatever the order of their keys. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isContainer(a) || !isContainer(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  if (Array.isArray(a) && Array.isArray(b)) {
    if (a.length !== b.length) return false;
    for (let i = 0; i < a.length; i++) if (a[i] !== b[i] && !same(a[i], b[i])) return false;
    return true;
  }
  let keys = 0;
  for (const key in a) {
    if (a[key] !== b[key] && !same(a[key], own(b, key))) return false;
    keys += 1;
  }
  return keys === Object.keys(b).length;
}
