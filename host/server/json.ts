import { isUtf8 } from 'node:buffer';
import type { ServerResponse } from 'node:http';
import type { Refusal } from '../../engine/refusal';
import { limits } from '../../protocol/limits';
import { refuse } from '../refusals';

const [quote, backslash, comma, openArray, closeArray, openObject, closeObject] = Buffer.from('"\\,[]{}');
export const marks = { comma, openArray, openObject };

/** Where the next bracket or comma is that is not within a text, or else the end. */
export function nextMark(bytes: Uint8Array, from: number): number {
  for (let i = from; i < bytes.length; i++) {
    const byte = bytes[i];
    if (byte === quote) {
      for (i++; i < bytes.length && bytes[i] !== quote; i++) if (bytes[i] === backslash) i++;
    } else if (byte === comma || byte === openArray || byte === closeArray) return i;
    else if (byte === openObject || byte === closeObject) return i;
  }
  return bytes.length;
}

/** Counts values and levels from the bytes alone, because a value of three bytes can take a hundred once it has been parsed. */
function measure(bytes: Uint8Array, mostValues: number): { values: number; depth: number } {
  let [values, level, depth] = [0, 0, 0];
  for (let at = nextMark(bytes, 0); at < bytes.length; at = nextMark(bytes, at + 1)) {
    const mark = bytes[at];
    if (mark === closeArray || mark === closeObject) level--;
    else {
      if (mark !== comma) depth = Math.max(depth, ++level);
      if (++values > mostValues || depth > limits.jsonDepth) break;
    }
  }
  return { values, depth };
}

/** Unicode's controls of text direction. Left open in a name, one would reverse the rest of every sentence that the name is in. */
const directionControl = /[\u202a-\u202e\u2066-\u2069]|\\u(?:202[a-eA-E]|206[6-9])/;
const controlOrBackslash = new RegExp(`(\\\\\\\\)|${directionControl.source}`, 'g');

const withoutDirectionControls = (text: string) =>
  directionControl.test(text) ? text.replace(controlOrBackslash, '$1') : text;

export interface Parsed {
  json: unknown;
  /** How many values have been read, with those that were `spent` already. */
  values: number;
}

/** Parses all JSON that comes from outside. `what` begins the refusal: "That file". `spent` is what lies round it, and counts against the limits. */
export function parseJson(
  data: Uint8Array,
  what: string,
  mostValues: number = limits.jsonValues,
  spent = { values: 0, levels: 0 },
): Parsed | Refusal {
  const { values, depth } = measure(data, mostValues - spent.values);
  if (spent.levels + depth > limits.jsonDepth) return refuse('jsonTooDeep', limits.jsonDepth);
  if (spent.values + values > mostValues) return refuse('tooManyValues', what, mostValues);
  try {
    // As a stream, so that a text which is cut in the middle of a letter counts as cut off.
    const stream = !isUtf8(data);
    const text = new TextDecoder('utf-8', { fatal: true }).decode(data, { stream });
    return { json: JSON.parse(withoutDirectionControls(text)), values: spent.values + values };
  } catch (error) {
    return refuse(error instanceof SyntaxError ? 'notJson' : 'notUtf8', what);
  }
}

export const parseMessage = (data: Buffer): Parsed | Refusal =>
  data.length > limits.messageBytes
    ? refuse('messageTooBig', limits.messageBytes / 1024)
    : parseJson(data, 'That message');

/** A body is a value to send as JSON, or the bytes of a file. */
export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  const headers = {
    'Content-Type': 'application/json',
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
  };
  response.writeHead(status, headers).end(body instanceof Uint8Array ? body : JSON.stringify(body));
}
