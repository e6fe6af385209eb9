import { dialog, type BrowserWindow, type RenderProcessGoneDetails } from 'electron';
import { afterPageEnded } from './page-policy';

const nothingIsLost = 'Every answer so far is saved, and the game goes on from the same question.';
/** Chromium's error for a load that was cancelled, for instance by another load. */
const aborted = -3;

async function userWantsReload(window: BrowserWindow): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: 'This window keeps failing.',
    detail: nothingIsLost,
    buttons: ['Try again', 'Close the window'],
    cancelId: 1,
  });
  return response === 0;
}

function reloadAfterFailures(window: BrowserWindow): void {
  const times: number[] = [];
  function ended(reason: RenderProcessGoneDetails['reason']): void {
    times.push(Date.now());
    const next = afterPageEnded(reason, times);
    if (next === 'nothing') return;
    // Reloading from inside the event has crashed the main process in several Electron releases.
    setTimeout(async () => {
      if (window.isDestroyed()) return;
      const reload = next === 'reload' || (await userWantsReload(window));
      if (window.isDestroyed()) return;
      if (reload) window.webContents.reload();
      else window.close();
    }, 250);
  }
  window.webContents.on('render-process-gone', (_event, { reason }) => ended(reason));
  window.webContents.on('did-fail-load', (_event, code, _description, _url, isMainFrame) => {
    if (isMainFrame && code !== aborted) ended('launch-failed');
  });
}

function offerToEndHangs(window: BrowserWindow): void {
  let asking: AbortController | null = null;
  window.webContents.on('responsive', () => asking?.abort());
  window.webContents.on('unresponsive', async () => {
    if (asking) return;
    asking = new AbortController();
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: 'This window is not responding.',
      detail: nothingIsLost,
      buttons: ['Wait', 'Reload it'],
      cancelId: 0,
      signal: asking.signal,
    });
    asking = null;
    // A page that hangs cannot reload, so crash it: `reloadAfterFailures` then reloads it.
    if (response === 1 && !window.isDestroyed()) window.webContents.forcefullyCrashRenderer();
  });
}

/** Brings back a page that crashes, hangs or does not load. Its address says where it was. */
export function keepAlive(window: BrowserWindow): void {
  reloadAfterFailures(window);
  offerToEndHangs(window);
}
