import type { IncomingMessage, Server } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Pass } from '../../db/tokens';
import { isRefusal, read, type Refusal } from '../../engine/refusal';
import { closeCodes, limits } from '../../protocol/limits';
import { envelopeSchema, requestSchema } from '../../protocol/requests';
import { deviceOf } from '../features/network/devices';
import { type Caller, checkCode } from '../features/network/seat-codes';
import { serveRequest } from '../session/requests';
import type { Session, Screen } from '../session/session';
import { Cancelled } from '../workers/thread';
import { floodGauge, isOurs } from './guards';
import { parseMessage } from './json';

interface Context {
  room: Session;
  build: string;
  /** False on a server that the network can reach. */
  local: boolean;
}

const urlOf = (request: IncomingMessage) => URL.parse(request.url ?? '', 'http://localhost');

/** Lets pages connect to a server, and gives the way to cut them all off. */
export function acceptSockets(server: Server, context: Context): () => void {
  // A message that is somewhat too big is refused by name. One far too big is not even read.
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 4 * limits.messageBytes });
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    if (isOurs(request) && urlOf(request)?.pathname === '/socket') {
      sockets.handleUpgrade(request, socket, head, (ws) => connect(ws, request, context));
    } else {
      // Left half open, it would keep the host from closing.
      socket.end('HTTP/1.1 403 Forbidden\r\n\r\n', () => socket.destroy());
    }
  });
  return () => sockets.clients.forEach((ws) => ws.terminate());
}

/** Why there is no place for one more screen, if there is none. The umpire is never locked out. */
function crowdingOf({ screens }: Session, token: string, pass: Pass): string | null {
  const twins = [...screens].filter((screen) => screen.token === token).length;
  if (screens.size >= limits.connections && !(pass.role === 'console' && twins === 0))
    return `${limits.connections} screens can be connected at most.`;
  const isGuest = pass.role === 'seat' || (pass.role === 'table' && pass.tv);
  return isGuest && twins >= limits.connectionsOfGuest
    ? `One link can be open ${limits.connectionsOfGuest} times at most.`
    : null;
}

const pulse = 2000;

/** A phone that has left the network does not say so. */
function dropWhenSilent(ws: WebSocket): void {
  let unanswered = 0;
  const timer = setInterval(() => (++unanswered > 2 ? ws.terminate() : ws.ping()), pulse);
  ws.on('pong', () => (unanswered = 0)).on('close', () => clearInterval(timer));
}

function screenOn(ws: WebSocket, room: Session, token: string, pass: Pass): Screen {
  const screen: Screen = {
    token,
    pass,
    send: (message) =>
      ws.bufferedAmount > limits.unsentBytes ? ws.terminate() : ws.send(JSON.stringify(message)),
    turnAway(reason) {
      ws.close(closeCodes.refused, reason);
      room.dismiss(screen);
    },
  };
  return screen;
}

function callerOf(request: IncomingMessage): Caller {
  const query = urlOf(request)?.searchParams;
  return {
    token: query?.get('token') ?? '',
    key: query?.get('key') ?? '',
    claims: query?.has('claim') ?? false,
    device: deviceOf(request.headers['user-agent']),
  };
}

function connect(ws: WebSocket, request: IncomingMessage, context: Context): void {
  const { room, local, build } = context;
  ws.on('error', () => ws.close());
  const caller = callerOf(request);
  const { token } = caller;
  try {
    const pass = room.store.tokens.passFor(token);
    if (!pass || (pass.role === 'console' && !local))
      return ws.close(closeCodes.refused, 'This link is not valid.');
    const crowding = crowdingOf(room, token, pass);
    if (crowding) return ws.close(closeCodes.full, crowding);
    const code = pass.role === 'seat' ? checkCode(room, pass, caller) : 'its-own';
    if (code === 'used-up') return ws.close(closeCodes.refused, 'Another phone has used this code.');
    const screen = screenOn(ws, room, token, pass);
    screen.send({ type: 'hello', build, role: pass.role });
    if (code !== 'its-own') {
      screen.send(code);
      return ws.close(closeCodes.vacant);
    }
    if (!local) dropWhenSilent(ws);
    const flooded = pass.role === 'seat' || !local ? floodGauge() : () => false;
    ws.on('close', () => room.safely(() => room.dismiss(screen)));
    ws.on('message', (data) => {
      if (ws.readyState !== ws.OPEN || !Buffer.isBuffer(data)) return;
      if (flooded())
        ws.close(closeCodes.flooded, `${limits.messagesPerSecond} messages a second is the most.`);
      else reply(screen, data, context);
    });
    room.admit(screen);
  } catch (error) {
    // The Console must still be able to reach its other games.
    const refusal = room.explain(error);
    ws.send(JSON.stringify({ type: 'closed' }));
    ws.send(JSON.stringify({ type: 'refusal', id: null, ...refusal }));
  }
}

function reply(screen: Screen, data: Buffer, { room }: Context): void {
  const refuseWith = (id: number | null, refusal: Refusal) =>
    screen.send({ type: 'refusal', id, ...refusal });
  const parsed = parseMessage(data);
  const envelope = isRefusal(parsed) ? parsed : read(envelopeSchema, parsed.json, 'a message');
  if (isRefusal(envelope)) return refuseWith(null, envelope);
  const request = read(requestSchema, envelope.request, 'a request');
  if (isRefusal(request)) return refuseWith(envelope.id, request);
  const send = (result: unknown) =>
    isRefusal(result)
      ? refuseWith(envelope.id, result)
      : screen.send({ type: 'reply', id: envelope.id, result });
  const fail = (error: unknown) => error instanceof Cancelled || send(room.explain(error));
  try {
    const result = serveRequest(room, screen, request);
    if (result instanceof Promise) result.then(send, fail);
    else send(result);
  } catch (error) {
    fail(error);
  }
}
