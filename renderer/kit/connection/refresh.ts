import { onScopeDispose, shallowRef, watch } from 'vue';
import type { ResultOf } from '../../../protocol/messages';
import type { Request } from '../../../protocol/requests';
import { useHost } from './host';
import type { Exactly } from './socket';

/**
 * Keeps what a page shows up to date, by calling `load` when the host connects or reconnects, and after any window has
 * stored something. One load runs at a time, and all that are asked for meanwhile share the next. It returns a function
 * that asks for a load, and that resolves when the page is up to date.
 */
export function useRefresh(load: () => Promise<unknown>): () => Promise<void> {
  const host = useHost();
  let running: Promise<unknown> = Promise.resolve();
  let next: Promise<void> | null = null;
  let hasLeft = false;
  onScopeDispose(() => (hasLeft = true));

  async function loadNext(): Promise<void> {
    await Promise.allSettled([running]);
    next = null;
    if (!hasLeft) await (running = load());
  }
  const reload = () => (next ??= loadNext());

  watch([() => host.link.is, () => host.writes], ([link]) => link === 'up' && reload(), { immediate: true });
  return reload;
}

/** The host's reply to one request, kept up to date by `useRefresh`. It is undefined until the first reply. */
export function useReply<Type extends Request['type']>(request: Exactly<Type>) {
  const host = useHost();
  const reply = shallowRef<ResultOf<Type>>();
  const reload = useRefresh(async () => (reply.value = (await host.ask<Type>(request)) ?? reply.value));
  return [reply, reload] as const;
}
