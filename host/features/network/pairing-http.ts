import type { IncomingMessage, ServerResponse } from 'node:http';
import { isRefusal } from '../../../engine/refusal';
import type { PairingReply } from '../../../protocol/network';
import { refuse } from '../../refusals';
import { bearerOf, isOurs } from '../../server/guards';
import { sendJson } from '../../server/json';
import { deviceOf } from './devices';
import type { Network } from './network';

function replyTo(network: Network, request: IncomingMessage): PairingReply {
  if (!isOurs(request) || request.method !== 'POST') return refuse('foreignPage');
  const known = network.guests.find(({ token, tv }) => tv !== null && token === bearerOf(request));
  if (known) return { token: known.token };
  const ticket = request.url?.split('/')[2];
  const from = request.socket.remoteAddress ?? '';
  const reply = ticket
    ? network.pairing.replyTo(ticket)
    : network.pairing.ask(from, deviceOf(request.headers['user-agent']));
  network.report();
  return reply;
}

/**
 * A screen asks at `/knock` to be a Table, and then at `/knock/TICKET` what the umpire has said.
 * A TV whose token still stands need not wait for that.
 */
export function servePairing(network: Network, request: IncomingMessage, response: ServerResponse): void {
  const reply = replyTo(network, request);
  sendJson(response, isRefusal(reply) ? 403 : 200, reply);
}
