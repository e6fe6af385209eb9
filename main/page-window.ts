/// <reference types="electron-vite/node" />
import { BrowserWindow, type BrowserWindowConstructorOptions, type WebContents } from 'electron';
import icon from '../build/icon.png?asset';
import { prepareToClose, usesSimpleFullScreen } from './full-screen';
import { mayLoad, mayUse } from './page-policy';
import { keepAlive } from './recovery';

function confine(page: WebContents, url: string): void {
  const keepToOwnPage = (event: { url: string; isMainFrame: boolean; preventDefault(): void }) => {
    if (!mayLoad(event.url, url, event.isMainFrame)) event.preventDefault();
  };
  page.on('will-frame-navigate', keepToOwnPage);
  page.on('will-redirect', keepToOwnPage);
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.session.setPermissionCheckHandler((_page, permission, origin, { requestingUrl, mediaType }) =>
    mayUse(permission, requestingUrl ?? origin, url, mediaType && [mediaType]),
  );
  page.session.setPermissionRequestHandler((_page, permission, answer, details) =>
    answer(mayUse(permission, details.requestingUrl, url, 'mediaTypes' in details ? details.mediaTypes : [])),
  );
  // With a language set, the spell checker downloads its dictionary.
  page.session.setSpellCheckerLanguages([]);
}

/** A sandboxed window that shows one of the host's pages and can go nowhere else. */
export function openPageWindow(url: string, options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    // Windows show at once in this colour, because on Wayland `ready-to-show` may never come.
    backgroundColor: '#0f2f38',
    icon,
    // This also applies to macOS's green button, and to a page's own request for full screen.
    simpleFullscreen: usesSimpleFullScreen,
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
  keepAlive(window);
  window.on('close', () => prepareToClose(window));
  // This also rejects when the window closes while loading. The error holds the token, so it is not printed.
  window.loadURL(url).catch(() => console.error(`${new URL(url).pathname} did not finish loading.`));
  return window;
}
