import { gunzipSync, gzipSync } from 'node:zlib';
import { codeOf } from '../../../db/problems';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import { type Parsed, parseJson } from '../../server/json';
import { refuse } from '../../refusals';
import { type FiledGame, type PackedGame, readGame, readPacked } from './format';
import { mostValues } from './splitting';

/** A shorter journal is left as it is, for people and other programs to read. */
const worthZipping = 256 * 1024;

/** In bytes, unzipped. A small file must not be able to fill the memory. */
export const journalLimits = { each: 64 * 2 ** 20, all: 2 ** 30 };

/** Zips a game's journal if it is long. A league's bouts would not fit in a file otherwise. */
export function zipped(game: FiledGame, always: boolean): PackedGame {
  const text = JSON.stringify(game.entries);
  return text.length < worthZipping && !always
    ? game
    : { ...game, entries: gzipSync(text).toString('base64') };
}

/** Makes a reader for one file's games, which counts their journals against the file's limit. */
export function unzipper(): (packed: Parsed) => FiledGame | Refusal {
  const { each, all } = journalLimits;
  let left = all;
  return ({ json, values }) => {
    const game = readPacked(json);
    if (isRefusal(game)) return game;
    if (typeof game.entries !== 'string') return readGame(game);
    let bytes: Buffer;
    try {
      const maxOutputLength = Math.max(1, Math.min(left, each));
      bytes = gunzipSync(Buffer.from(game.entries, 'base64'), { maxOutputLength });
    } catch (error) {
      if (codeOf(error) !== 'ERR_BUFFER_TOO_LARGE') return refuse('journalUnreadable', game.name);
      return refuse('journalTooBig', game.name, each / 2 ** 20, all / 2 ** 20);
    }
    left -= bytes.length;
    const parsed = parseJson(bytes, `The journal of "${game.name}"`, mostValues, values);
    return isRefusal(parsed) ? parsed : readGame({ ...game, entries: parsed.json });
  };
}
