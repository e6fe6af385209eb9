import { mostOfError } from '../../protocol/problems';
import { socket } from '../kit/connection/connection';

/** An error in every frame must not flood the host. */
const mostTold = 20;
const told = new Set<string>();

/** Has an error kept in the host's log, for a problem report. */
export function tellHost(error: unknown): void {
  // Only some browsers begin the stack with the message.
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const text = stack.startsWith(String(error)) ? stack : `${String(error)}\n${stack}`;
  if (told.has(text) || told.size >= mostTold) return;
  told.add(text);
  void socket?.request({ type: 'page-error', text: `${navigator.userAgent}\n${text}`.slice(0, mostOfError) });
}
