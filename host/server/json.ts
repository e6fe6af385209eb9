import { isUtf8 } from 'node:buffer';
import type { ServerResponse } from 'node:http';
import { pipeline, Readable } from 'node:stream';
import { same } from '../../engine/json';
import { isRefusal, type Refusal } from '../../engine/refusal';
import { limits } from '../../protocol/limits';
import { refuse } from '../refusals';

const byteOf = (letter: string) => letter.charCodeAt(0);
export const marks = {
  ...{ quote: byteOf('"'), backslash: byteOf('\\'), comma: byteOf(','), space: byteOf(' ') },
  ...{ openArray: byteOf('['), closeArray: byteOf(']'), openObject: byteOf('{'), closeObject: byteOf('}') },
};
const { quote, backslash, comma, openArray, closeArray, openObject, closeObject } = marks;

const spaces = Buffer.from(' \t\r\n');
export const isSpace = (byte: number): boolean => byte === marks.space || spaces.includes(byte);

/** The end of one item of the outermost list or object, with what has been met up to there. */
interface Parting {
  at: number;
  values: number;
  depth: number;
}

/**
 * Counts values and levels from the bytes alone, because a value of three bytes can take a hundred once it has been
 * parsed. The last parting is where the list ends, or the text does, or the count passes a limit.
 */
export function* partingsOf(
  bytes: Uint8Array,
  mostValues = Infinity,
  mostInItem = Infinity,
): Generator<Parting> {
  const count = { at: -1, values: 0, level: 0, depth: 0 };
  for (let goesOn = true; goesOn; yield count)
    goesOn = countOn(bytes, count, Math.min(mostValues, count.values + mostInItem));
}

/** Moves the count on to the next parting, and says whether another follows. */
function countOn(bytes: Uint8Array, count: Parting & { level: number }, mostValues: number): boolean {
  let { at, values, level, depth } = count;
  let goesOn = false;
  const { length } = bytes;
  for (at++; at < length && !goesOn; at++) {
    const byte = bytes[at];
    if (byte === quote) {
      for (at++; at < length && bytes[at] !== quote; at++) if (bytes[at] === backslash) at++;
    } else if (byte === comma) {
      if (++values > mostValues) break;
      goesOn = level === 1;
    } else if (byte === openArray || byte === openObject) {
      if (++level > depth) depth = level;
      if (++values > mostValues || depth > limits.jsonDepth) break;
    } else if ((byte === closeArray || byte === closeObject) && --level === 0) break;
  }
  count.at = goesOn ? at - 1 : Math.min(at, length);
  count.values = values;
  count.level = level;
  count.depth = depth;
  return goesOn;
}

/** Unicode's controls of text direction. Left open in a name, one would reverse the rest of every sentence that the name is in. */
const directionControl = /[\u202a-\u202e\u2066-\u2069]|\\u(?:202[a-eA-E]|206[6-9])/;
const controlOrBackslash = new RegExp(`(\\\\\\\\)|${directionControl.source}`, 'g');

const withoutDirectionControls = (text: string) =>
  directionControl.test(text) ? text.replace(controlOrBackslash, '$1') : text;

export interface Parsed {
  json: unknown;
  /** Set if something was left out of the text: a byte order mark, or a control of direction. */
  isMended?: true;
}

function decode(data: Uint8Array, what: string): Parsed | Refusal {
  try {
    // As a stream, so that a text which is cut in the middle of a letter counts as cut off.
    const stream = !isUtf8(data);
    const text = new TextDecoder('utf-8', { fatal: true }).decode(data, { stream });
    const mended = withoutDirectionControls(text);
    const json: unknown = JSON.parse(mended);
    if (stream) return refuse('notUtf8', what);
    return { json, ...((mended !== text || data[0] === 0xef) && { isMended: true }) };
  } catch (error) {
    return refuse(error instanceof SyntaxError ? 'notJson' : 'notUtf8', what);
  }
}

/** Parses all JSON that comes from outside. `what` begins the refusal: "That file". `levels` lie round it already. */
export function parseJson(
  data: Uint8Array,
  what: string,
  mostValues: number = limits.jsonValues,
  levels = 0,
): Parsed | Refusal {
  for (const { values, depth } of partingsOf(data, mostValues)) {
    if (levels + depth > limits.jsonDepth) return refuse('jsonTooDeep', limits.jsonDepth);
    if (values > mostValues) return refuse('tooManyValues', what, mostValues);
  }
  return decode(data, what);
}

const valuesInPart = 20_000;

/** Parses a long list as several short ones, so that its reader can stop at the first item that is wrong. */
export function* parseInParts(
  list: Uint8Array,
  what: string,
  most: { each: number; all: number },
): Generator<Parsed | Refusal> {
  const cuts: number[] = [];
  let [atItem, atCut] = [0, 0];
  for (const { at, values, depth } of partingsOf(list, most.all, most.each)) {
    if (depth > limits.jsonDepth) return yield refuse('jsonTooDeep', limits.jsonDepth);
    if (values > most.all) return yield refuse('tooManyValues', what, most.all);
    if (values - atItem > most.each)
      return yield refuse('tooManyValues', `${what} has an entry that`, most.each);
    atItem = values;
    if (values - atCut < valuesInPart || list[at] !== comma) continue;
    cuts.push(at);
    atCut = values;
  }
  if (cuts.length === 0) return yield decode(list, what);
  let from = 0;
  for (const to of [...cuts, list.length]) {
    const [open, close] = [from > 0 ? '[' : '', to < list.length ? ']' : ''];
    const part = decode(
      Buffer.concat([Buffer.from(open), list.subarray(from, to), Buffer.from(close)]),
      what,
    );
    // Only a comma too many leaves a part empty.
    yield !isRefusal(part) && same(part.json, []) ? refuse('notJson', what) : part;
    from = to + 1;
  }
}

export const parseMessage = (data: Buffer): Parsed | Refusal =>
  data.length > limits.messageBytes
    ? refuse('messageTooBig', limits.messageBytes / 1024)
    : parseJson(data, 'That message');

/** A body is a value to send as JSON, or a stream of a file's bytes. */
export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  const headers = {
    'Content-Type': 'application/json',
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
  };
  response.writeHead(status, headers);
  // A page that goes away first needs no more of it.
  if (!(body instanceof Readable)) response.end(JSON.stringify(body));
  else if (response.destroyed) body.destroy();
  else pipeline(body, response, () => undefined);
}
