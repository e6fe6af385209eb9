import { randomUUID } from 'node:crypto';
import { type Format, fromFile } from '../../../engine/format';
import { isRefusal, type Refusal, refuse } from '../../../engine/refusal';
import { formatIn } from '../../catalogue';
import { parsed } from '../../match/stored';
import { changedMeanwhile, damaged } from '../../refusals';
import type { Session } from '../../session/session';
import { saveVersion } from '../versions/shelf';

const notKept = refuse('That is not on the shelf.');

export const findFormat = ({ options }: Session, id: string): Format | Refusal =>
  formatIn(options.catalogue, id) ?? refuse(`Turncard keeps nothing called "${id}".`);

/** What is kept under an id, in today's shape. */
export function readFromShelf(room: Session, id: string): { format: Format; content: unknown } | Refusal {
  const row = room.store.shelf.find(id);
  if (!row) return notKept;
  const format = findFormat(room, row.format);
  if (isRefusal(format)) return format;
  const file: unknown = parsed(row.file);
  if (file === undefined) return damaged(row);
  const content = fromFile(format, file);
  return isRefusal(content) ? content : { format, content };
}

/** Checks a file and keeps it: beside the rest, or in place of the one with an id, unless that has been saved since `savedAt`. */
export function shelve(
  room: Session,
  format: Format,
  file: unknown,
  replacing?: string,
  savedAt?: string,
): { id: string } | Refusal {
  const content = fromFile(format, file);
  if (isRefusal(content)) return content;
  if (replacing !== undefined) {
    if (room.store.shelf.find(replacing)?.format !== format.id) return notKept;
    const row = room.store.shelf.list(format.id).find(({ id }) => id === replacing);
    if (!row) return refuse('That has been deleted. Restore it from the bin, or save it as a new one.');
    if (savedAt !== undefined && savedAt !== row.savedAt) return changedMeanwhile;
  }
  const id = replacing ?? randomUUID();
  const refusal = room.write(() => saveVersion(room.store, format, id, content));
  return refusal ?? { id };
}

export const binShelved = (room: Session, id: string, binned: boolean): null | Refusal =>
  room.change(() => (room.store.shelf.setBinned(id, binned) ? null : notKept));
