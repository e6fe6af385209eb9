import type { Store } from '../../../db/store';
import { type Format, fromFile, toFile } from '../../../engine/format';
import { isRefusal } from '../../../engine/refusal';
import type { BundledAsset } from '../../../engine/series';
import { parsed } from '../../match/stored';
import { afterChange, digestOf, type Term, termOf } from './term';

/** Identifies an item by what games use of it, so it is the same for the item on the shelf and for a game's copy. */
export const fingerprintOf = (format: Format, content: unknown): string =>
  digestOf([format.id, format.inPlay?.(content) ?? content]);

export const contentTerm = (format: Format, content: unknown, stored?: string[]): Term => ({
  ...termOf(format.asFirstStored?.(content) ?? content, stored),
  value: content,
});

/** Undefined if there is no such item, or it cannot be read. */
export function shelvedContent(store: Store, format: Format, id: string): unknown {
  const content = fromFile(format, parsed(store.shelf.find(id)?.file ?? null));
  return isRefusal(content) ? undefined : content;
}

export function shelvedFingerprint(store: Store, format: Format, id: string): string | undefined {
  const content = shelvedContent(store, format, id);
  return content === undefined ? undefined : fingerprintOf(format, content);
}

export function putOnShelf(store: Store, format: Format, id: string, content: unknown): void {
  store.shelf.put({ id, format: format.id, name: format.nameOf(content) }, toFile(format, content));
}

/** Puts an item on the shelf as a new version, and records what it was before. Call it inside a transaction. */
export function saveVersion(store: Store, format: Format, id: string, content: unknown): void {
  const was = shelvedContent(store, format, id);
  store.versions.add(id, {
    content: was === undefined ? [] : afterChange(contentTerm(format, was, store.versions.of(id).content)),
    fingerprint: (was === undefined ? [content] : [was, content]).map((each) => fingerprintOf(format, each)),
  });
  putOnShelf(store, format, id, content);
}

/**
 * The item on the shelf that a game's or a campaign's copy was made from, even if it has since been edited or renamed.
 * Null if it has been deleted or was never here, or if several edited items were once just like the copy.
 */
export function shelfIdOf(store: Store, { format, content, shelved }: BundledAsset): string | null {
  const fingerprint = fingerprintOf(format, content);
  const listed = store.shelf.list(format.id).map(({ id }) => id);
  const onceAlike = store.versions.withFingerprint(fingerprint);
  const isAlike = (id: string) => shelvedFingerprint(store, format, id) === fingerprint;
  // Where the copy names its origin, no identical item may stand in for that one, even if it has been deleted.
  if (shelved !== undefined && (isAlike(shelved) || onceAlike.includes(shelved)))
    return listed.includes(shelved) ? shelved : null;
  const edited = onceAlike.filter((id) => listed.includes(id));
  return listed.find(isAlike) ?? (edited.length === 1 ? (edited[0] ?? null) : null);
}

/** The ids of everything that is, or ever was, on the shelf with one of these fingerprints. */
export const everShelved = (store: Store, format: Format, fingerprints: string[]): string[] => [
  ...store.shelf
    .ids(format.id)
    .filter((id) => fingerprints.includes(shelvedFingerprint(store, format, id) ?? '')),
  ...fingerprints.flatMap((each) => store.versions.withFingerprint(each)),
];

/** Call this before deleting an item for good, so that no import brings it back. */
export function rememberFingerprint(store: Store, format: Format, id: string): void {
  const fingerprint = shelvedFingerprint(store, format, id);
  if (fingerprint) store.versions.add(id, { fingerprint: [fingerprint] });
}
