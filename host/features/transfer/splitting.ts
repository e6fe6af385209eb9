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

interface Cut {
  /** The text with each object that may be a game cut out, and a stub in its place. */
  rest: Uint8Array;
  places: Place[];
}

/** It reads the file a part at a time, and stops at the first byte that is past a limit. */
function cut(file: FileBytes): Cut | Refusal {
  const rest = Buffer.allocUnsafeSlow(fileLimits.recordAsWritten);
  const places: Cut['places'] = [];
  let [length, values, level, start, from] = [0, 0, 0, 0, -1];
  let [inText, isEscaped, inList] = [false, false, false];
  for (const part of partsOf(file)) {
    for (let i = 0; i < part.length; i++) {
      const byte = part[i] ?? 0;
      if (isEscaped) isEscaped = false;
      else if (byte === quote) inText = !inText;
      else if (inText) isEscaped = byte === backslash;
      else if (byte <= space) {
        if (length > 0 && (rest[length - 1] ?? 0) <= space && isSpace(byte)) continue;
      } else if (byte === comma) values += Number(from < 0);
      else if (byte === openArray || byte === openObject) {
        if (level === limits.jsonDepth) return refuse('jsonTooDeep', limits.jsonDepth);
        if (++level === levelOfGames - 1) inList = byte === openArray;
        else if (level === levelOfGames && inList && byte === openObject) from = start + i;
        values += Number(from < 0);
      } else if ((byte === closeArray || byte === closeObject) && level-- === levelOfGames && from >= 0) {
        if (places.length === fileLimits.games) return refuse('tooManyGames', fileLimits.games);
        length += rest.write(JSON.stringify({ item: places.length }), Math.min(length, rest.length));
        places.push({ from, to: start + i + 1 });
        from = -1;
        continue;
      }
      if (from < 0) rest[length++] = byte;
    }
    start += part.length;
    if (values > fileLimits.values) return refuse('tooManyValues', 'That file', fileLimits.values);
    if (length >= rest.length) return refuse('restTooBig', fileLimits.record / 2 ** 20);
    if (from >= 0 && start - from > fileLimits.gameAsWritten)
      return refuse('itemTooBig', fileLimits.gameAsWritten / 2 ** 20);
  }
  return { rest: rest.subarray(0, length), places };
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
  const found = cut(file);
  if (isRefusal(found)) return found;
  const parsed = parseJson(found.rest, 'That file', fileLimits.values);
  if (isRefusal(parsed)) return parsed;
  const { places } = found;
  const read = readerOf(file);
  const placeOf = (stub: unknown) => places[stubSchema.safeParse(stub).data?.item ?? -1];
  return {
    json: parsed.json,
    startOf: (stub) => placeOf(stub)?.from ?? 0,
    textOf(stub) {
      const place = placeOf(stub);
      return place ? read(place) : Buffer.from(JSON.stringify(stub));
    },
  };
}
