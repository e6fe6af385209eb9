import type { IncomingMessage, ServerResponse } from 'node:http';
import { isRefusal, refuse } from '../../engine/refusal';
import type { KnockReply } from '../../protocol/network';
import { deviceOf } from '../features/network/devices';
import type { Network } from '../features/network/network';
import { isOurs } from './guards';
import { sendJson } from './json';

function replyTo(network: Network, request: IncomingMessage): KnockReply {
  if (!isOurs(request) || request.method !== 'POST') return refuse("Only Turncard's own page can ask.");
  const kept = request.headers.authorization?.replace(/^Bearer /, '');
  const known = network.guests.find(({ token, tv }) => tv !== null && token === kept);
  if (known) return { token: known.token };
  const ticket = request.url?.split('/')[2];
  const from = request.socket.remoteAddress ?? '';
  const reply = ticket
    ? network.knocks.replyTo(ticket)
    : network.knocks.knock(from, deviceOf(request.headers['user-agent']));
  network.report();
  return reply;
}

/**
 * A screen asks at `/knock` to be a Table, and then at `/knock/TICKET` what the umpire has said.
 * A TV whose token still stands need not wait for that.
 */
export function serveKnock(network: Network, request: IncomingMessage, response: ServerResponse): void {
  const reply = replyTo(network, request);
  sendJson(response, isRefusal(reply) ? 403 : 200, reply);
}
