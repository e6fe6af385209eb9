import type { IncomingMessage, ServerResponse } from 'node:http';
import { type Refusal, refuse } from '../../engine/refusal';
import { limits } from '../../protocol/limits';

/** A foreign `Host` is how a web page gets at a local server by rebinding its own name. */
export function isOwnHost({
  headers: { host },
  socket: { localAddress, localPort },
}: IncomingMessage): boolean {
  const names = localAddress === '127.0.0.1' ? [localAddress, 'localhost'] : [localAddress];
  return names.some((name) => host === `${name}:${localPort}` || (localPort === 80 && host === name));
}

/** Browsers always name the page that opens a socket. Other programs need not, and still need a token. */
export function isOurs(request: IncomingMessage): boolean {
  const { origin, host } = request.headers;
  return isOwnHost(request) && (origin === undefined || origin === `http://${host}`);
}

/** A body is a value to send as JSON, or the bytes of a file. */
export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  const headers = {
    'Content-Type': 'application/json',
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
  };
  response.writeHead(status, headers).end(body instanceof Uint8Array ? body : JSON.stringify(body));
}

function isTooDeep(value: unknown, room: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return room === 0 || Object.values(value).some((inner) => isTooDeep(inner, room - 1));
}

/** `what` begins the refusal: "That file". */
export function parseJson(data: Uint8Array, what: string): { json: unknown } | Refusal {
  let json: unknown;
  try {
    // As a stream, so that a text which is cut in the middle of a letter counts as cut off.
    json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(data, { stream: true }));
  } catch (error) {
    return refuse(
      error instanceof SyntaxError ? `${what} is not JSON, or is cut off.` : `${what} is not UTF-8 text.`,
    );
  }
  return isTooDeep(json, limits.jsonDepth)
    ? refuse(`JSON is ${limits.jsonDepth} levels deep at most.`)
    : { json };
}

export const parseMessage = (data: Buffer): { json: unknown } | Refusal =>
  data.length > limits.messageBytes
    ? refuse(`A message is ${limits.messageBytes / 1024} KB at most.`)
    : parseJson(data, 'That message');

/** Gives a function to call for each message, which says whether that is one too many for this second. */
export function floodGauge(now = () => performance.now()): () => boolean {
  const times: number[] = [];
  return () => {
    const time = now();
    times.push(time);
    return times.length > limits.messagesPerSecond && time - (times.shift() ?? 0) < 1000;
  };
}
