import { hostAnswers } from './socket';

const mostReloads = 3;
/** After this long without a failure, the count of reloads starts again. */
const resetAfterMs = 60_000;
const countKey = 'turncard.reloads';

/** This element is in index.html, so that it can show even if no script runs. */
const notice = document.getElementById('page-failure');
let resetTimer: number | undefined;

/** How often the page has reloaded itself. Null in a browser that refuses storage, which cannot count. */
function countReloads(change: (reloads: number) => number): number | null {
  try {
    const reloads = change(Number(sessionStorage.getItem(countKey)));
    sessionStorage.setItem(countKey, String(reloads));
    return reloads;
  } catch {
    return null;
  }
}

export function sayStarted(): void {
  notice?.remove();
  resetTimer = window.setTimeout(() => countReloads(() => 0), resetAfterMs);
}

export function sayFailure(reason: unknown): void {
  clearTimeout(resetTimer);
  if (!notice) return;
  notice.classList.remove('waiting');
  notice.querySelector('#failure-reason')?.replaceChildren(String(reason));
  document.body.append(notice);
}

/** Reloads the page, or says what is wrong if reloading has not helped. */
export function reloadOrGiveUp(reason: unknown): void {
  clearTimeout(resetTimer);
  const reloads = countReloads((before) => before + 1);
  if (reloads !== null && reloads <= mostReloads) location.reload();
  else sayFailure(reason);
}

/** A browser never asks twice for a script that it could not fetch, as when the host was restarting. */
export function reloadForLostScripts(): void {
  async function recover({ payload }: VitePreloadErrorEvent): Promise<void> {
    // A script that this browser cannot read would be no better for another try.
    if (payload instanceof SyntaxError) return sayFailure(payload);
    clearTimeout(resetTimer);
    do await new Promise((wake) => setTimeout(wake, 500));
    while (!(await hostAnswers()));
    reloadOrGiveUp(payload);
  }
  addEventListener('vite:preloadError', (event) => void recover(event), { once: true });
}
