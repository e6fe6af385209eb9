import { gunzipSync } from 'node:zlib';
import { unpackedSize } from '../../../db/packing';
import { codeOf } from '../../../db/problems';
import { sumOf } from '../../../engine/lists';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import { isSpace, marks, type Parsed, parseInParts, parseJson, partingsOf } from '../../server/json';
import { refuse } from '../../refusals';
import { FiledJournal, type Parts } from './filed-journal';
import { type FiledGame, readGame } from './format';
import { fileLimits } from './limits';
import { levelOfGames } from './splitting';
import type { Place } from './spool';

const [each, all] = [fileLimits.journal / 2 ** 20, fileLimits.journals / 2 ** 20];

const most = { each: fileLimits.values, all: fileLimits.journalValues };

/** Several times as many as a game has. */
const mostFields = 100;

/** A game's text in two: the value of its `entries`, and the rest. The first is null if it was not found. */
function apart(game: Uint8Array): { entries: Buffer | null; rest: Uint8Array[] } {
  const text = Buffer.from(game.buffer, game.byteOffset, game.length);
  let found: ReturnType<typeof apart> = { entries: null, rest: [game] };
  let [from, fields] = [0, 0];
  for (const { at } of partingsOf(text)) {
    if (++fields > mostFields) break;
    const field = text.subarray(from, at);
    const colon = field.indexOf(':');
    const key = colon > 0 && parseJson(field.subarray(field.indexOf(marks.quote), colon), 'A key');
    if (key && !isRefusal(key) && key.json === 'entries') {
      const rest = [text.subarray(0, from + colon + 1), Buffer.from('0'), text.subarray(at)];
      found = { entries: field.subarray(colon + 1), rest };
    }
    from = at;
  }
  return found;
}

const isZipped = (entries: Buffer) => entries.find((byte) => !isSpace(byte)) === marks.quote;

/** What a game's journal says that it unzips to, so that a file can be refused before any has been. */
export function declaredSize(game: Uint8Array): number {
  const { entries } = apart(game);
  if (!entries || !isZipped(entries)) return 0;
  const end = entries.lastIndexOf(marks.quote);
  // An escape would put the last letters out of step.
  if (entries.includes(marks.backslash) || (end - entries.indexOf(marks.quote)) % 4 !== 1) return 0;
  const last = Buffer.from(entries.toString('latin1', Math.max(0, end - 12), end), 'base64');
  return last.length < 4 ? 0 : Math.min(unpackedSize(last), fileLimits.journal);
}

function readRest(rest: Uint8Array[]): FiledGame | Refusal {
  if (sumOf(rest, (part) => part.length) > fileLimits.recordAsWritten)
    return refuse('gameTooBig', undefined, fileLimits.record / 2 ** 20);
  const parsed = parseJson(Buffer.concat(rest), 'That file', fileLimits.values, levelOfGames - 1);
  return isRefusal(parsed) ? parsed : readGame(parsed.json);
}

export interface GameInFile {
  game: FiledGame;
  journal: FiledJournal;
}

/** Makes a reader for one file's games, which counts their journals against the file's limit. It has one game at a time. */
export function gameReader(counted: {
  unzipped: number;
}): (text: Uint8Array, start: number) => GameInFile | Refusal {
  let unzipped: ArrayBuffer | undefined;

  function unzip(name: string, zipped: Uint8Array): Uint8Array | Refusal {
    try {
      const maxOutputLength = Math.max(
        1,
        Math.min(fileLimits.journals - counted.unzipped, fileLimits.journal),
      );
      // With room for all of it at once, zlib has no pieces to join. Only what it fills takes memory.
      const chunkSize = maxOutputLength + 2 ** 14;
      const bytes = gunzipSync(zipped, { maxOutputLength, chunkSize });
      counted.unzipped += bytes.length;
      // The last game's is freed now. The garbage collector would first let dozens gather.
      unzipped?.transfer(0);
      unzipped = bytes.length > 0 ? bytes.buffer : undefined;
      return bytes;
    } catch (error) {
      if (codeOf(error) !== 'ERR_BUFFER_TOO_LARGE') return refuse('journalUnreadable', name);
      return refuse('journalTooBig', name, each, all);
    }
  }

  return (text, start) => {
    const { rest, entries } = apart(text);
    const game = readRest(rest);
    if (isRefusal(game)) return game;
    const having = (parts: Parts, zipped?: Place) => ({
      game,
      journal: new FiledJournal(game, parts, zipped),
    });
    if (entries && !isZipped(entries)) return having(() => parseInParts(entries, 'That file', most));
    const filed: Parsed | Refusal = entries ? parseJson(entries, 'That file') : { json: game.entries };
    if (isRefusal(filed)) return filed;
    if (typeof filed.json !== 'string') return having(() => [filed]);
    const zipped = Buffer.from(filed.json, 'base64');
    const bytes = unzip(game.name, zipped);
    if (isRefusal(bytes)) return bytes;
    const parts = () => parseInParts(bytes, `The journal of "${game.name}"`, most);
    const isAsWritten = entries && !entries.includes(marks.backslash) && /^[\w+/=-]*$/.test(filed.json);
    if (!isAsWritten || filed.isMended || unpackedSize(zipped) !== bytes.length) return having(parts);
    const from = start + entries.byteOffset - text.byteOffset + entries.indexOf(marks.quote) + 1;
    return having(parts, { from, to: from + filed.json.length });
  };
}
