import { randomUUID } from 'node:crypto';
import { type Format, fromFile } from '../../../engine/format';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import { formatIn } from '../../catalogue';
import { parsed } from '../../match/stored';
import type { Reader, Writer } from '../../session/session';
import type { Handlers } from '../../session/handlers';
import { refuse } from '../../refusals';
import { saveVersion } from '../versions/shelf';

export const findFormat = ({ catalogue }: Reader, id: string): Format | Refusal =>
  formatIn(catalogue, id) ?? refuse('unknownFormat', id);

/** The item on the shelf with this id, in today's shape. */
export function readFromShelf(session: Reader, id: string): { format: Format; content: unknown } | Refusal {
  const row = session.store.shelf.find(id);
  if (!row) return refuse('notOnShelf');
  const format = findFormat(session, row.format);
  if (isRefusal(format)) return format;
  const file: unknown = parsed(row.file);
  if (file === undefined) return refuse('damaged', row.name);
  const content = fromFile(format, file);
  return isRefusal(content) ? content : { format, content };
}

/** Checks a file, and stores it as a new item or over `replacing`. That one must not have been saved since `savedAt`. */
export function shelve(
  session: Writer,
  format: Format,
  file: unknown,
  replacing?: string,
  savedAt?: string,
): { id: string } | Refusal {
  const content = fromFile(format, file);
  if (isRefusal(content)) return content;
  if (replacing !== undefined) {
    if (session.store.shelf.find(replacing)?.format !== format.id) return refuse('notOnShelf');
    const row = session.store.shelf.list(format.id).find(({ id }) => id === replacing);
    if (!row) return refuse('deletedFromShelf');
    if (savedAt !== undefined && savedAt !== row.savedAt) return refuse('changedMeanwhile');
  }
  const id = replacing ?? randomUUID();
  const refusal = session.write(() => saveVersion(session.store, format, id, content));
  return refusal ?? { id };
}

export const shelfHandlers = (session: Writer): Handlers<'shelf' | 'bin-shelved'> => ({
  shelf: ({ format }) => session.store.shelf.list(format),
  'bin-shelved': ({ item, binned }) =>
    session.change(() => (session.store.shelf.setBinned(item, binned) ? null : refuse('notOnShelf'))),
});
