import type { IncomingMessage, Server } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Access } from '../../db/tokens';
import { closeCodes, limits } from '../../protocol/limits';
import type { Client, Clients } from '../session/clients';
import { floodDetector, isOurs, urlOf } from './guards';
import { serveMessage } from './requests';
import type { Site } from './server';

/** Lets pages connect to a server, and gives the way to cut them all off. */
export function acceptSockets(server: Server, site: Site): () => void {
  // A message that is somewhat too big is refused by name. One far too big is not even read.
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 4 * limits.messageBytes });
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    if (isOurs(request) && urlOf(request)?.pathname === '/socket') {
      sockets.handleUpgrade(request, socket, head, (ws) => connect(ws, request, site));
    } else {
      // Left half open, it would keep the host from closing.
      socket.end('HTTP/1.1 403 Forbidden\r\n\r\n', () => socket.destroy());
    }
  });
  return () => sockets.clients.forEach((ws) => ws.terminate());
}

/** Why there is no place for one more client, if there is none. The umpire is never locked out. */
function whyFull(clients: Clients, token: string, access: Access): string | null {
  const withToken = [...clients].filter((client) => client.token === token).length;
  if (clients.size >= limits.connections && !(access.role === 'console' && withToken === 0))
    return `${limits.connections} screens can be connected at most.`;
  const isGuest = access.role === 'seat' || (access.role === 'table' && access.tv);
  return isGuest && withToken >= limits.connectionsOfGuest
    ? `One link can be open ${limits.connectionsOfGuest} times at most.`
    : null;
}

const pingEvery = 2000;

/** A phone that has left the network does not say so, so a client that stops answering pings is dropped. */
function dropWhenSilent(ws: WebSocket): void {
  let unanswered = 0;
  const timer = setInterval(() => (++unanswered > 2 ? ws.terminate() : ws.ping()), pingEvery);
  ws.on('pong', () => (unanswered = 0)).on('close', () => clearInterval(timer));
}

function connect(ws: WebSocket, request: IncomingMessage, site: Site): void {
  const { session, lan } = site;
  const { faults } = session;
  const send: Client['send'] = (message) =>
    ws.bufferedAmount > limits.unsentBytes ? ws.terminate() : ws.send(JSON.stringify(message));
  ws.on('error', () => ws.close());
  const token = urlOf(request)?.searchParams.get('token') ?? '';
  try {
    const access = session.store.tokens.accessFor(token);
    if (!access || (access.role === 'console' && lan))
      return ws.close(closeCodes.refused, 'This link is not valid.');
    const full = whyFull(session.clients, token, access);
    if (full) return ws.close(closeCodes.full, full);
    const code = access.role === 'seat' ? site.checkSeatCode(access, token, request) : 'its-own';
    if (code === 'used-up') return ws.close(closeCodes.refused, 'Another phone has used this code.');
    send({ type: 'hello', build: site.pages.build, role: access.role, offered: site.offered });
    if (code !== 'its-own') {
      send(code);
      return ws.close(closeCodes.vacant);
    }

    const client: Client = {
      token,
      access,
      send,
      turnAway(reason) {
        ws.close(closeCodes.refused, reason);
        session.dismiss(client);
      },
    };
    if (lan) dropWhenSilent(ws);
    const flooded = access.role === 'seat' || lan ? floodDetector() : () => false;
    ws.on('close', () => faults.safely(() => session.dismiss(client)));
    ws.on('message', (data) => {
      if (ws.readyState !== ws.OPEN || !Buffer.isBuffer(data)) return;
      if (flooded())
        ws.close(closeCodes.flooded, `${limits.messagesPerSecond} messages a second is the most.`);
      else serveMessage(site.handlers, faults, client, data);
    });
    session.admit(client);
  } catch (error) {
    // The Console must still be able to reach its other games.
    const refusal = faults.explain(error);
    send({ type: 'closed' });
    send({ type: 'refusal', id: null, ...refusal });
  }
}
