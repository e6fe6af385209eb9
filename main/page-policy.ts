import type { RenderProcessGoneDetails } from 'electron';

/** A window may load its own page again, as it does to pick up a new build. A frame may only preview the Table. */
export function mayLoad(url: string, ownUrl: string, isMainFrame = true): boolean {
  const wanted = URL.parse(url);
  const own = new URL(ownUrl);
  return wanted?.origin === own.origin && wanted.pathname === (isMainFrame ? own.pathname : '/table');
}

export function mayUse(permission: string): boolean {
  return permission === 'fullscreen';
}

const crashLoop = { crashes: 4, withinMs: 30_000 };

/** `times` holds when each of this window's pages ended, in milliseconds, with the latest last. */
export function afterPageEnded(
  reason: RenderProcessGoneDetails['reason'],
  times: number[],
): 'nothing' | 'reload' | 'ask' {
  if (reason === 'clean-exit') return 'nothing';
  const now = times.at(-1) ?? 0;
  const recent = times.filter((time) => now - time < crashLoop.withinMs);
  return recent.length < crashLoop.crashes ? 'reload' : 'ask';
}
