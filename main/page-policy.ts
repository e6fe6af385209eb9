import type { RenderProcessGoneDetails } from 'electron';

/** A window may load its own page again, as it does to pick up a new build. A frame may only preview the Table. */
export function mayLoad(url: string, ownUrl: string, isMainFrame = true): boolean {
  const wanted = URL.parse(url);
  const own = new URL(ownUrl);
  return wanted?.origin === own.origin && wanted.pathname === (isMainFrame ? own.pathname : '/table');
}

/** Any of our pages may fill the screen. Only the Console may use a camera, and none a microphone. `asker` is a URL or an origin. */
export function mayUse(
  permission: string,
  asker: string,
  ownUrl: string,
  media: readonly string[] = [],
): boolean {
  const page = URL.parse(asker);
  if (page?.origin !== new URL(ownUrl).origin) return false;
  const isCamera = permission === 'media' && media.length > 0 && media.every((kind) => kind === 'video');
  return permission === 'fullscreen' || (isCamera && page.pathname === '/console');
}

/** Only the window's own page may ask anything of the main process. A frame that has gone is null. */
export function mayAsk(frame: { url: string; parent: unknown } | null, ownUrl: string): boolean {
  return frame !== null && frame.parent === null && mayLoad(frame.url, ownUrl);
}

/** The page makes every file that it saves, so nothing else is a download of ours. */
export function maySave(url: string, ownUrl: string): boolean {
  return url.startsWith(`blob:${new URL(ownUrl).origin}/`);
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
