import type { BrowserWindow } from 'electron';

/** Unless displays have separate Spaces, the native full screen of macOS blacks out every other display. */
export const usesSimpleFullScreen = process.platform === 'darwin';

export const isFullScreen = (window: BrowserWindow): boolean =>
  usesSimpleFullScreen ? window.isSimpleFullScreen() : window.isFullScreen();

export function setFullScreen(window: BrowserWindow, on: boolean): void {
  if (usesSimpleFullScreen) window.setSimpleFullScreen(on);
  else window.setFullScreen(on);
}

export const toggleFullScreen = (window: BrowserWindow): void => setFullScreen(window, !isFullScreen(window));

/** Simple full screen hides the Dock and the menu bar for the whole app, until the window leaves it. */
export function prepareToClose(window: BrowserWindow): void {
  if (usesSimpleFullScreen) window.setSimpleFullScreen(false);
}
