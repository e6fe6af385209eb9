import { gunzipSync, gzipSync } from 'node:zlib';
import type { Author } from '../engine/position';

/** A whole entry as it is stored in a row. `input`, `events` and `patch` are JSON. */
export interface EntryRow {
  number: number;
  by: Author;
  chapter: number;
  rulesVersion: number;
  struckBy: number | null;
  rewindsTo: number | null;
  input: string | null;
  events: string;
  patch: string;
}

/** An entry in a packed journal, which is a gzipped JSON list of these. A campaign's file has the same list. */
export interface PackedEntry extends Pick<EntryRow, 'by' | 'chapter' | 'rulesVersion'> {
  struckBy?: number;
  rewindsTo?: number;
  input: unknown;
  events: unknown[];
  patch: unknown;
}

/** In bytes. A shorter journal is left as it is, for people and other programs to read. */
export const worthPacking = 256 * 1024;

/** A copy, because zlib's result may be part of a larger buffer, all of which would be sent to another thread. */
export const packText = (text: string): Uint8Array => new Uint8Array(gzipSync(text));

/** The rows' JSON goes in unread, so that a damaged game can still be handed to whatever will name its fault. */
export function packRows(rows: EntryRow[]): Uint8Array {
  const texts = rows.map(({ by, chapter, rulesVersion, struckBy, rewindsTo, input, events, patch }) => {
    const head = {
      by,
      chapter,
      rulesVersion,
      struckBy: struckBy ?? undefined,
      rewindsTo: rewindsTo ?? undefined,
    };
    return `${JSON.stringify(head).slice(0, -1)},"input":${input},"events":${events},"patch":${patch}}`;
  });
  return packText(`[${texts.join()}]`);
}

/** gzip ends with the length of what it holds. */
export const unpackedSize = (packed: Uint8Array): number =>
  new DataView(packed.buffer, packed.byteOffset).getUint32(packed.length - 4, true);

export const entriesIn = (packed: Uint8Array): PackedEntry[] => JSON.parse(gunzipSync(packed).toString());

export const rowsIn = (packed: Uint8Array): EntryRow[] =>
  entriesIn(packed).map(
    ({ by, chapter, rulesVersion, struckBy = null, rewindsTo = null, input, events, patch }, i) => ({
      ...{ number: i + 1, by, chapter, rulesVersion, struckBy, rewindsTo },
      input: input === null ? null : JSON.stringify(input),
      events: JSON.stringify(events),
      patch: JSON.stringify(patch),
    }),
  );
