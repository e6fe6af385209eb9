import { extname } from 'node:path';
import { dialog } from 'electron';
import type { BrowserWindow } from 'electron';
import { fileChannel } from '../protocol/desktop';
import { bringToFront } from './console-window';
import type { Inbox } from './inbox';
import { answerPage } from './ipc';
import { maySave } from './page-policy';

async function complain(window: BrowserWindow, message: string, detail: string): Promise<void> {
  if (!window.isDestroyed()) await dialog.showMessageBox(window, { type: 'error', message, detail });
}

/** Hands the Console the files that are opened with the app. It imports them as it does any other. */
export function serveOpenedFiles(window: BrowserWindow, url: string, inbox: Inbox): void {
  answerPage(window, url, fileChannel, () =>
    inbox.take((name, why) => complain(window, `${name} cannot be imported.`, why)),
  );
  inbox.onArrival = () => {
    if (window.isDestroyed()) return;
    bringToFront(window);
    window.webContents.send(fileChannel);
  };
}

/** Electron asks where to save an export or a report, but says nothing if that fails. */
export function serveDownloads(window: BrowserWindow, url: string): void {
  window.webContents.session.on('will-download', (event, item) => {
    if (!maySave(item.getURL(), url)) return event.preventDefault();
    const name = item.getFilename();
    const extension = extname(name).slice(1);
    // The filter keeps the extension when the user types another name.
    item.setSaveDialogOptions({
      filters: [{ name: `.${extension} files`, extensions: [extension] }],
      properties: ['showOverwriteConfirmation'],
    });
    item.once('done', (_event, state) => {
      if (state !== 'interrupted') return;
      const advice = 'The disk may be full, or the folder closed to you. Save it again, somewhere else.';
      void complain(window, `${name} was not saved.`, advice);
    });
  });
}
