import { createHash, randomBytes } from 'node:crypto';
import { isContainer, same } from '../../../engine/json';

const withSortedKeys = (_: string, value: unknown): unknown =>
  isContainer(value) && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** A short name for some JSON, whatever the order of its keys. Digests are stored, so this must never change. */
export const digestOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value, withSortedKeys)).digest('base64url').slice(0, 16);

/** One thing that people can change, such as a season's points. Its value is undefined where there is no such thing. */
export interface Term<Value = unknown> {
  value: Value | undefined;
  versions: string[];
}

/** A term that has never been changed has no stored versions. Its one version is then the digest of its value. */
export const termOf = <Value>(value: Value | undefined, stored: string[] = []): Term<Value> => ({
  value,
  versions: stored.length > 0 || value === undefined ? stored : [digestOf(value)],
});

export const newVersion = (): string => randomBytes(12).toString('base64url');

/** The versions that a term has once it has been changed. */
export const afterChange = ({ versions }: Term): string[] => [...versions, newVersion()];

export const union = (...lists: string[][]): string[] => [...new Set(lists.flat())].sort();

function hasSeen(one: Term, other: Term): boolean {
  const known = new Set(one.versions);
  return other.versions.every((version) => known.has(version));
}

/** A copy is ahead if it has had every version of the other, and more. Null if the two have diverged. */
export function sideAhead(here: Term, file: Term): 'here' | 'file' | null {
  if (same(here.value, file.value)) return 'here';
  const isHereAhead = hasSeen(here, file);
  return isHereAhead === hasSeen(file, here) ? null : isHereAhead ? 'here' : 'file';
}
