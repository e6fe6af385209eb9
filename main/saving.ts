import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { dialog, type BrowserWindow, type SaveDialogOptions } from 'electron';
import { reasonOf } from '../host/reason';
import { showError } from './error-dialogs';
import { maySave } from './page-policy';

/** Without a title, Linux shows a download's address in the dialog's title bar. */
export const saveOptions = (name: string): SaveDialogOptions => ({
  title: `Save ${name}`,
  filters: [{ name: `${extname(name)} files`, extensions: [extname(name).slice(1)] }],
  properties: ['showOverwriteConfirmation'],
});

/**
 * The path that the user chose, with the extension of `name`. The dialog of Linux adds none, and Import lists no file
 * that lacks it. The dialog cannot have warned of overwriting the longer name, so this does.
 */
export async function withExtension(window: BrowserWindow, chosen: string, name: string): Promise<string> {
  const extension = extname(name);
  if (extname(chosen).toLowerCase() === extension) return chosen;
  const path = chosen + extension;
  if (!existsSync(path)) return path;
  let number = 2;
  const spare = () => `${chosen} (${number})${extension}`;
  while (existsSync(spare())) number += 1;
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    message: `${basename(path)} is already there.`,
    detail: `If you keep both, the new one is called ${basename(spare())}.`,
    buttons: ['Keep both', 'Replace'],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 1 ? path : spare();
}

async function giveExtension(window: BrowserWindow, saved: string, name: string): Promise<void> {
  try {
    const path = await withExtension(window, saved, name);
    if (path !== saved) await rename(saved, path);
  } catch (error) {
    const advice = `Add ${extname(name)} to its name yourself (${reasonOf(error)}).`;
    await showError(window, `${basename(saved)} was saved without its extension.`, advice);
  }
}

/** Electron asks where to save an export or a report, but says nothing if that fails. */
export function serveDownloads(window: BrowserWindow, url: string): void {
  window.webContents.session.on('will-download', (event, item) => {
    if (!maySave(item.getURL(), url)) return event.preventDefault();
    const name = item.getFilename();
    item.setSaveDialogOptions(saveOptions(name));
    item.once('done', (_event, state) => {
      if (state === 'completed') void giveExtension(window, item.getSavePath(), name);
      if (state !== 'interrupted') return;
      const advice = 'The disk may be full, or the folder closed to you. Save it again, somewhere else.';
      void showError(window, `${name} was not saved.`, advice);
    });
  });
}
