import type { IncomingMessage, Server } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { isRefusal, read, type Refusal } from '../../engine/refusal';
import { closeCodes, limits } from '../../protocol/limits';
import { envelopeSchema, requestSchema } from '../../protocol/requests';
import { serveRequest } from '../requests';
import type { Room, Screen } from '../room';
import { Cancelled } from '../workers/thread';
import { floodGauge, isLoopback, isOwnHost, isOwnOrigin, parseMessage } from './guards';

interface Context {
  room: Room;
  build: string;
}

const urlOf = (request: IncomingMessage) => URL.parse(request.url ?? '', 'http://localhost');

/** Lets pages connect to a server, and gives the way to cut them all off. */
export function acceptSockets(server: Server, context: Context): () => void {
  // A message that is somewhat too big is refused by name. One far too big is not even read.
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 4 * limits.messageBytes });
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    const ours = isOwnHost(request.headers, request.socket.localPort ?? 0) && isOwnOrigin(request.headers);
    if (ours && urlOf(request)?.pathname === '/socket') {
      sockets.handleUpgrade(request, socket, head, (ws) => connect(ws, request, context));
    } else {
      // Left half open, it would keep the host from closing.
      socket.end('HTTP/1.1 403 Forbidden\r\n\r\n', () => socket.destroy());
    }
  });
  return () => sockets.clients.forEach((ws) => ws.terminate());
}

function connect(ws: WebSocket, request: IncomingMessage, context: Context): void {
  const { room } = context;
  ws.on('error', () => ws.close());
  const token = urlOf(request)?.searchParams.get('token') ?? '';
  const local = isLoopback(request.socket.remoteAddress);
  try {
    const pass = room.store.tokens.passFor(token);
    if (!pass || (pass.role === 'console' && !local))
      return ws.close(closeCodes.refused, 'This link is not valid.');
    if (room.screens.size >= limits.connections) {
      return ws.close(closeCodes.full, `${limits.connections} screens can be connected at most.`);
    }
    const screen: Screen = {
      token,
      pass,
      send: (message) => ws.send(JSON.stringify(message)),
      turnAway: (reason) => ws.close(closeCodes.refused, reason),
    };
    const flooded = pass.role === 'seat' || !local ? floodGauge() : () => false;
    ws.on('close', () => room.dismiss(screen));
    ws.on('message', (data) => {
      if (ws.readyState !== ws.OPEN || !Buffer.isBuffer(data)) return;
      if (flooded())
        ws.close(closeCodes.flooded, `${limits.messagesPerSecond} messages a second is the most.`);
      else reply(screen, data, context);
    });
    screen.send({
      type: 'hello',
      build: context.build,
      role: pass.role,
      seat: pass.role === 'seat' ? pass.seat : null,
    });
    room.admit(screen);
  } catch (error) {
    // The Console must still be able to reach its other games.
    const reason = room.explain(error).refused;
    ws.send(JSON.stringify({ type: 'closed' }));
    ws.send(JSON.stringify({ type: 'refusal', id: null, reason }));
  }
}

function reply(screen: Screen, data: Buffer, { room }: Context): void {
  const refuseWith = (id: number | null, { refused }: Refusal) =>
    screen.send({ type: 'refusal', id, reason: refused });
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
