import { join } from 'node:path';
import { screen } from 'electron';
import type { BrowserWindow } from 'electron';
import { openPageWindow } from './page-window';
import { consoleBounds } from './placement';

export function openConsole(url: string): BrowserWindow {
  return openPageWindow(url, {
    ...consoleBounds(screen.getAllDisplays(), screen.getPrimaryDisplay()),
    minWidth: 800,
    minHeight: 500,
    title: 'Turncard',
    webPreferences: { preload: join(import.meta.dirname, '../preload/index.cjs') },
  });
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.show();
}
