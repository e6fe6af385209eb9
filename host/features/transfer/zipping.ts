import { gunzipSync } from 'node:zlib';
import { unpackedSize, worthPacking } from '../../../db/packing';
import { codeOf } from '../../../db/problems';
import type { WholeGame } from '../../../db/transfer';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import { type Parsed, parseJson } from '../../server/json';
import { parsed } from '../../match/stored';
import { refuse } from '../../refusals';
import { type FiledGame, filedGame, type ZippedGame, readGame, readZipped } from './format';
import { mostValues } from './splitting';

/** In bytes, unzipped. A small file must not be able to fill the memory. */
export const journalLimits = { each: 64 * 2 ** 20, all: 2 ** 31 };

/** A game as a file has it. Its journal stays zipped if it is long, since a league's bouts would not fit otherwise. */
export function zipped(game: WholeGame, always: boolean): ZippedGame {
  const { journal } = game;
  const isPlain = unpackedSize(journal) < worthPacking && !always;
  const entries = isPlain ? parsed(gunzipSync(journal).toString()) : Buffer.from(journal).toString('base64');
  return { ...filedGame(game), entries };
}

/** Makes a reader for one file's games, which counts their journals against the file's limit. */
export function unzipper(): (packed: Parsed) => FiledGame | Refusal {
  const { each, all } = journalLimits;
  let left = all;
  return ({ json, values }) => {
    const game = readZipped(json);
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
    const read = parseJson(bytes, `The journal of "${game.name}"`, mostValues, { values, levels: 0 });
    return isRefusal(read) ? read : readGame({ ...game, entries: read.json });
  };
}
