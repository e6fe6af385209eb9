/// <reference types="electron-vite/node" />
import { BrowserWindow, dialog } from 'electron';
import type { BrowserWindowConstructorOptions, WebContents } from 'electron';
import icon from '../build/icon.png?asset';
import { afterPageEnded, mayLoad, mayUse } from './page-policy';

function confine(page: WebContents, url: string): void {
  const keepToOwnPage = (event: { url: string; isMainFrame: boolean; preventDefault(): void }) => {
    if (!mayLoad(event.url, url, event.isMainFrame)) event.preventDefault();
  };
  page.on('will-frame-navigate', keepToOwnPage);
  page.on('will-redirect', keepToOwnPage);
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.session.setPermissionCheckHandler((_page, permission) => mayUse(permission));
  page.session.setPermissionRequestHandler((_page, permission, answer) => answer(mayUse(permission)));
  // With a language set, the spell checker downloads its dictionary.
  page.session.setSpellCheckerLanguages([]);
}

async function userWantsReload(window: BrowserWindow): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: 'This window keeps crashing.',
    detail: 'Every answer so far is saved.',
    buttons: ['Try again', 'Close the window'],
    cancelId: 1,
  });
  return response === 0;
}

function reloadAfterCrashes(window: BrowserWindow): void {
  const times: number[] = [];
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    times.push(Date.now());
    const next = afterPageEnded(reason, times);
    if (next === 'nothing') return;
    // Reloading from inside this event has crashed the main process in several Electron releases.
    setTimeout(async () => {
      if (window.isDestroyed()) return;
      const reload = next === 'reload' || (await userWantsReload(window));
      if (window.isDestroyed()) return;
      if (reload) window.webContents.reload();
      else window.close();
    }, 250);
  });
}

/** A sandboxed window that shows one of the host's pages and can go nowhere else. */
export function openPageWindow(url: string, options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    // Windows show at once in this colour, because on Wayland `ready-to-show` may never come.
    backgroundColor: '#0f2f38',
    icon,
    ...options,
    webPreferences: {
      ...options.webPreferences,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webviewTag: false,
      spellcheck: false,
    },
  });
  confine(window.webContents, url);
  reloadAfterCrashes(window);
  // This also rejects when the window closes while loading. The error holds the token, so it is not printed.
  window.loadURL(url).catch(() => console.error(`${new URL(url).pathname} did not finish loading.`));
  return window;
}
