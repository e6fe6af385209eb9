import type { IncomingMessage } from 'node:http';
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

export const urlOf = ({ url = '' }: IncomingMessage): URL | null => URL.parse(url, 'http://localhost');

export const bearerOf = ({ headers }: IncomingMessage): string =>
  headers.authorization?.replace(/^Bearer /, '') ?? '';

/** Gives a function to call for each message, which says whether that is one too many for this second. */
export function floodDetector(now = () => performance.now()): () => boolean {
  const times: number[] = [];
  return () => {
    const time = now();
    times.push(time);
    return times.length > limits.messagesPerSecond && time - (times.shift() ?? 0) < 1000;
  };
}
