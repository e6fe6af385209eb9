import { gunzipSync, gzipSync } from 'node:zlib';
import { codeOf } from '../../../db/problems';
import { isRefusal, type Refusal, refuse } from '../../../engine/refusal';
import { type Parsed, parseJson } from '../../server/json';
import { type FiledGame, type PackedGame, readGame, readPacked } from './format';
import { mostValues } from './splitting';

/** A shorter journal is left as it is, for people and other programs to read. */
const worthZipping = 256 * 1024;

/** In bytes, unzipped. A small file must not be able to fill the memory. */
export const journalLimits = { each: 64 * 2 ** 20, all: 2 ** 30 };

/** A league's bouts would not fit in a file otherwise. */
export function zipped(game: FiledGame, always: boolean): PackedGame {
  const text = JSON.stringify(game.entries);
  return text.length < worthZipping && !always
    ? game
    : { ...game, entries: gzipSync(text).toString('base64') };
}

/** Gives the way to read each of one file's games. */
export function unzipper(): (packed: Parsed) => FiledGame | Refusal {
  const limits = journalLimits;
  let left = limits.all;
  return ({ json, values }) => {
    const game = readPacked(json);
    if (isRefusal(game)) return game;
    if (typeof game.entries !== 'string') return readGame(game);
    const journal = `The journal of "${game.name}"`;
    let bytes: Buffer;
    try {
      bytes = gunzipSync(Buffer.from(game.entries, 'base64'), {
        maxOutputLength: Math.max(1, Math.min(left, limits.each)),
      });
    } catch (error) {
      return refuse(
        codeOf(error) === 'ERR_BUFFER_TOO_LARGE'
          ? `${journal} is too big: a game can take ${limits.each / 2 ** 20} MB unzipped, and a file ${limits.all / 2 ** 20} MB.`
          : `${journal} is damaged, and cannot be unzipped.`,
      );
    }
    left -= bytes.length;
    const parsed = parseJson(bytes, journal, mostValues, values);
    return isRefusal(parsed) ? parsed : readGame({ ...game, entries: parsed.json });
  };
}
