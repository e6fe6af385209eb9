import { z } from 'zod';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import { limits } from '../../../protocol/limits';
import { isSpace, marks, parseJson } from '../../server/json';
import { refuse } from '../../refusals';
import { fileLimits } from './limits';
import { type FileBytes, partsOf, type Place, readerOf } from './spool';

/** How deep a game is nested: the file, its `content`, the list of `games`, the game. */
export const levelOfGames = 4;

const { quote, backslash, space, comma, openArray, closeArray, openObject, closeObject } = marks;
const stubSchema = z.object({ item: z.int() });

/** Is given a file a part at a time, and cuts out each object that may be a game. A stub takes its place. */
export class Cutter {
  readonly places: Place[] = [];
  private readonly kept = Buffer.allocUnsafeSlow(fileLimits.recordAsWritten);
  private count = { length: 0, values: 0, level: 0, start: 0, from: -1 };
  private within = { inText: false, isEscaped: false, inList: false };

  get rest(): Uint8Array {
    return this.kept.subarray(0, this.count.length);
  }

  /** It refuses the first part that goes past a limit. */
  add(part: Uint8Array): Refusal | null {
    const { kept, places } = this;
    const { start } = this.count;
    let { length, values, level, from } = this.count;
    let { inText, isEscaped, inList } = this.within;
    for (let i = 0; i < part.length; i++) {
      const byte = part[i] ?? 0;
      if (isEscaped) isEscaped = false;
      else if (byte === quote) inText = !inText;
      else if (inText) isEscaped = byte === backslash;
      else if (byte <= space) {
        if (length > 0 && (kept[length - 1] ?? 0) <= space && isSpace(byte)) continue;
      } else if (byte === comma) values += Number(from < 0);
      else if (byte === openArray || byte === openObject) {
        if (level === limits.jsonDepth) return refuse('jsonTooDeep', limits.jsonDepth);
        if (++level === levelOfGames - 1) inList = byte === openArray;
        else if (level === levelOfGames && inList && byte === openObject) from = start + i;
        values += Number(from < 0);
      } else if ((byte === closeArray || byte === closeObject) && level-- === levelOfGames && from >= 0) {
        if (places.length === fileLimits.games) return refuse('tooManyGames', fileLimits.games);
        length += kept.write(JSON.stringify({ item: places.length }), Math.min(length, kept.length));
        places.push({ from, to: start + i + 1 });
        from = -1;
        continue;
      }
      if (from < 0) kept[length++] = byte;
    }
    this.count = { length, values, level, from, start: start + part.length };
    this.within = { inText, isEscaped, inList };
    if (values > fileLimits.values) return refuse('tooManyValues', 'That file', fileLimits.values);
    if (length >= kept.length) return refuse('restTooBig', fileLimits.record / 2 ** 20);
    const isEndless = from >= 0 && start - from > fileLimits.gameAsWritten;
    return isEndless ? refuse('itemTooBig', fileLimits.gameAsWritten / 2 ** 20) : null;
  }
}

export interface Split {
  /** The file, with a stub for each game and for each item from the shelf. */
  json: unknown;
  /** The text that a stub stands for, until the next call. Anything else in a stub's place stands for itself. */
  textOf(stub: unknown): Uint8Array;
  /** Where in the file that text begins. */
  startOf(stub: unknown): number;
}

/** Parses a file without its games, which could fill the memory between them. */
export function split(file: FileBytes): Split | Refusal {
  const cutter = new Cutter();
  for (const part of partsOf(file)) {
    const refusal = cutter.add(part);
    if (refusal) return refusal;
  }
  const parsed = parseJson(cutter.rest, 'That file', fileLimits.values);
  if (isRefusal(parsed)) return parsed;
  const read = readerOf(file);
  const placeOf = (stub: unknown) => cutter.places[stubSchema.safeParse(stub).data?.item ?? -1];
  return {
    json: parsed.json,
    startOf: (stub) => placeOf(stub)?.from ?? 0,
    textOf(stub) {
      const place = placeOf(stub);
      return place ? read(place) : Buffer.from(JSON.stringify(stub));
    },
  };
}
