import { type App, nextTick } from 'vue';
import { mostOfError } from '../../protocol/problems';
import { socket } from '../kit/connection/connection';
import { sayFailure } from '../kit/connection/page-failure';

/** An error in every frame must not flood the host. */
const mostTold = 20;
const told = new Set<string>();

export function tellHost(error: unknown): void {
  // Only some browsers begin the stack with the message.
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const text = stack.startsWith(String(error)) ? stack : `${String(error)}\n${stack}`;
  if (told.has(text) || told.size >= mostTold) return;
  told.add(text);
  void socket?.request({ type: 'page-error', text: `${navigator.userAgent}\n${text}`.slice(0, mostOfError) });
}

/** Has this page's own errors kept in the host's log, for a problem report. */
export function logPageErrors(app: App): void {
  addEventListener('error', ({ error, message }) => tellHost(error ?? message));
  addEventListener('unhandledrejection', ({ reason }) => tellHost(reason));
  app.config.errorHandler = (error) => {
    console.error(error);
    tellHost(error);
    // Vue draws nothing in place of a component that throws, which may be the whole page.
    void nextTick(() => document.getElementById('app')?.innerText.trim() || sayFailure(error));
  };
}
