export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

export const sumOf = <T>(items: readonly T[], valueOf: (item: T) => number): number =>
  items.reduce((total, item) => total + valueOf(item), 0);

export const isAmong = <T>(items: readonly T[], item: unknown): item is T =>
  items.some((each) => each === item);

export const hasRepeats = (items: readonly unknown[]): boolean => new Set(items).size < items.length;

/** The value that a Map or a WeakMap has under a key. It is made and kept there the first time. */
export function cached<Key, Value>(
  cache: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => NoInfer<Value>,
): Value {
  let value = cache.get(key);
  if (value === undefined) cache.set(key, (value = make()));
  return value;
}

/** Keeps the results for the last two keys. A WeakMap would keep every result past the collection of young garbage. */
export function rememberingLast<Key extends object, Value>(
  workOut: (key: Key) => Value,
): (key: Key) => Value {
  let newer: { key: Key; value: Value } | undefined;
  let older: typeof newer;
  return (key) => {
    if (newer?.key === key) return newer.value;
    const found = older?.key === key ? older : { key, value: workOut(key) };
    older = newer;
    newer = found;
    return found.value;
  };
}

/** 0 for an empty list. */
export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}
