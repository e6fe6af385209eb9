import type { BrowserWindow } from 'electron';
import { fileChannel } from '../protocol/desktop';
import { showError } from './error-dialogs';
import { bringToFront } from './console-window';
import type { Inbox } from './inbox';
import { answerPage } from './ipc';

/** Hands the Console the files that are opened with the app. The Console imports them like any other file. */
export function serveOpenedFiles(window: BrowserWindow, url: string, inbox: Inbox): void {
  answerPage(window, url, fileChannel, () =>
    inbox.take((name, why) => showError(window, `${name} cannot be imported.`, why)),
  );
  inbox.onArrival = () => {
    if (window.isDestroyed()) return;
    bringToFront(window);
    window.webContents.send(fileChannel);
  };
}
