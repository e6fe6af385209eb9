import { z } from 'zod';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import { limits } from '../../../protocol/limits';
import { marks, nextMark, type Parsed, parseJson } from '../../server/json';
import { refuse } from '../../refusals';

/** The most JSON values in memory at once: those of a file without its games, and of one game with its journal. */
export const mostValues = 10_000_000;

/** More real games than a file of the greatest size has room for. */
const mostGames = 500_000;

/** How deep a game is nested: the file, its `content`, the list of `games`, the game. */
const levelOfGames = 4;

const stubSchema = z.object({ from: z.int(), to: z.int() });

/** The text with each object that may be a game cut out, and a stub in its place that says where it was. */
function withStubs(bytes: Uint8Array): Uint8Array | Refusal {
  const parts: Uint8Array[] = [];
  let [level, inList, from, copied, stubs, outside] = [0, false, -1, 0, 0, 0];
  for (let at = nextMark(bytes, 0); at < bytes.length; at = nextMark(bytes, at + 1)) {
    const mark = bytes[at];
    // Without this, a file with no games in it would be read to its end before it was refused.
    if (level < levelOfGames && ++outside > 2 * mostValues)
      return refuse('tooManyValues', 'That file', mostValues);
    if (mark === marks.openArray || mark === marks.openObject) {
      if (level === limits.jsonDepth) return refuse('jsonTooDeep', limits.jsonDepth);
      if (++level === levelOfGames - 1) inList = mark === marks.openArray;
      else if (level === levelOfGames) from = inList && mark === marks.openObject ? at : -1;
    } else if (mark !== marks.comma && level-- === levelOfGames && from >= 0) {
      if (++stubs > mostGames) return refuse('tooManyGames', mostGames);
      parts.push(bytes.subarray(copied, from), Buffer.from(JSON.stringify({ from, to: at + 1 })));
      copied = at + 1;
    }
  }
  return stubs === 0 ? bytes : Buffer.concat([...parts, bytes.subarray(copied)]);
}

export interface Split {
  /** The file, with a stub for each game and for each item from the shelf. */
  json: unknown;
  itemAt(stub: unknown): Parsed | Refusal;
  /** Parses a game or an item, whose values count with those of the rest of the file. */
  parse(item: Uint8Array): Parsed | Refusal;
}

/** Parses a file without its games, which could fill the memory between them. */
export function split(bytes: Uint8Array): Split | Refusal {
  const text = withStubs(bytes);
  const parsed = isRefusal(text) ? text : parseJson(text, 'That file', mostValues);
  if (isRefusal(parsed)) return parsed;
  const parse = (item: Uint8Array) =>
    parseJson(item, 'That file', mostValues, { values: parsed.values, levels: levelOfGames - 1 });
  return {
    json: parsed.json,
    parse,
    itemAt(stub) {
      const place = stubSchema.safeParse(stub).data;
      return place ? parse(bytes.subarray(place.from, place.to)) : { json: stub, values: parsed.values };
    },
  };
}
