import type { Store } from '../../../db/store';
import { type Format, fromFile, toFile } from '../../../engine/format';
import { isRefusal } from '../../../engine/refusal';
import type { BundledAsset } from '../../../engine/series';
import { parsed } from '../../match/stored';
import { digestOf } from './digest';
import { afterChange, termOf } from './term';

/** The same for a thing on the shelf and for a game's copy of it. */
export const fingerprintOf = <Content>(format: Format<Content>, content: Content): string =>
  digestOf([format.id, format.inPlay?.(content) ?? content]);

/** Undefined if there is no such thing, or it cannot be read. */
export function shelvedContent<Content>(
  store: Store,
  format: Format<Content>,
  id: string,
): Content | undefined {
  const content = fromFile(format, parsed(store.shelf.find(id)?.file ?? null));
  return isRefusal(content) ? undefined : content;
}

/** Puts something on the shelf, and remembers what it was before. It belongs inside a transaction. */
export function saveVersion<Content>(
  store: Store,
  format: Format<Content>,
  id: string,
  content: Content,
): void {
  const was = shelvedContent(store, format, id);
  store.versions.add(id, {
    content: was === undefined ? [] : afterChange(termOf(was, store.versions.of(id).content)),
    fingerprint: (was === undefined ? [content] : [was, content]).map((each) => fingerprintOf(format, each)),
  });
  store.shelf.put({ id, format: format.id, name: format.nameOf(content) }, toFile(format, content));
}

/**
 * The thing on the shelf that a game's or a campaign's copy was made from, even if that has since been edited or
 * renamed. Null if it has been deleted or was never here, or if several edited things were once just like the copy.
 */
export function originOf<Content>(store: Store, format: Format<Content>, copy: Content): string | null {
  const fingerprint = fingerprintOf(format, copy);
  const shelved = store.shelf.list(format.id).map(({ id }) => id);
  const unchanged = shelved.find((id) => {
    const content = shelvedContent(store, format, id);
    return content !== undefined && fingerprintOf(format, content) === fingerprint;
  });
  const edited = store.versions.subjectsWith('fingerprint', fingerprint).filter((id) => shelved.includes(id));
  return unchanged ?? (edited.length === 1 ? (edited[0] ?? null) : null);
}

/** The thing on the shelf that a copy was made from. If the one that it names has been deleted, no twin stands in. */
export function shelfIdOf(store: Store, { format, content, shelved }: BundledAsset): string | null {
  const fingerprint = fingerprintOf(format, content);
  const now = shelved === undefined ? undefined : shelvedContent(store, format, shelved);
  const isOrigin =
    (now !== undefined && fingerprintOf(format, now) === fingerprint) ||
    store.versions.subjectsWith('fingerprint', fingerprint).some((id) => id === shelved);
  if (!isOrigin) return originOf(store, format, content);
  return store.shelf.list(format.id).find(({ id }) => id === shelved)?.id ?? null;
}

/** Everything that is, or ever was, on the shelf with one of these fingerprints. */
export function everShelved(store: Store, format: Format, fingerprints: string[]): string[] {
  const unedited = store.shelf.ids(format.id).filter((id) => {
    const content = shelvedContent(store, format, id);
    return content !== undefined && fingerprints.includes(fingerprintOf(format, content));
  });
  return [...unedited, ...fingerprints.flatMap((each) => store.versions.subjectsWith('fingerprint', each))];
}

/** For something that is to be deleted for good, so that no import brings it back. */
export function rememberFingerprint(store: Store, format: Format, id: string): void {
  const content = shelvedContent(store, format, id);
  if (content !== undefined) store.versions.add(id, { fingerprint: [fingerprintOf(format, content)] });
}
