import { isRefusal, read } from '../../engine/refusal';
import { envelopeSchema, type Request, type RequestOf, requestSchema } from '../../protocol/requests';
import { refuse } from '../refusals';
import type { Client } from '../session/clients';
import type { Faults } from '../session/faults';
import type { Handlers } from '../session/handlers';
import { Cancelled } from '../workers/thread';
import { parseMessage } from './json';

/** What a client that is not the Console may ask for. */
const allowed: Record<'table' | 'seat', Request['type'][]> = {
  table: ['ping', 'page-error', 'describe-table', 'preview-display'],
  seat: ['ping', 'page-error', 'answer', 'deal', 'command', 'older-log', 'choose'],
};

function serve<Type extends Request['type']>(
  handlers: Handlers,
  type: Type,
  request: RequestOf<Type>,
  client: Client,
): unknown {
  const { role } = client.access;
  if (role === 'console' || allowed[role].includes(type)) return handlers[type](request, client);
  return role === 'table' ? refuse('tableOnlyShows') : refuse('umpireOnly');
}

/** Checks a client's message, has its handler serve it, and replies with the result or a refusal. */
export function serveMessage(handlers: Handlers, faults: Faults, client: Client, data: Buffer): void {
  const parsed = parseMessage(data);
  const envelope = isRefusal(parsed) ? parsed : read(envelopeSchema, parsed.json, 'a message');
  if (isRefusal(envelope)) return client.send({ type: 'refusal', id: null, ...envelope });
  const { id } = envelope;
  const reply = (result: unknown = null) =>
    client.send(isRefusal(result) ? { type: 'refusal', id, ...result } : { type: 'reply', id, result });
  const fail = (error: unknown) => error instanceof Cancelled || reply(faults.explain(error));
  try {
    const request = read(requestSchema, envelope.request, 'a request');
    const result = isRefusal(request) ? request : serve(handlers, request.type, request, client);
    if (result instanceof Promise) result.then(reply, fail);
    else reply(result);
  } catch (error) {
    fail(error);
  }
}
