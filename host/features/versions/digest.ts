import { createHash } from 'node:crypto';
import { isContainer } from '../../../engine/json';

const withSortedKeys = (_: string, value: unknown): unknown =>
  isContainer(value) && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** A short name for some JSON, whatever the order of its keys. Digests are stored, so this must never change. */
export const digestOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value, withSortedKeys)).digest('base64url').slice(0, 16);
