import { dialog, shell as system } from 'electron';
import { dataFolder } from '../host/data-folder';
import { type Host, startHost } from '../host/host';
import { reasonOf } from '../host/reason';
import type { Shell } from '../host/shell';

/** This exit code tells scripts/app.js that the user has seen the reason, so it must not fall back to a browser. */
export const refusedToStart = 3;

async function userWantsAnotherTry(reason: string): Promise<boolean> {
  for (;;) {
    const { response } = await dialog.showMessageBox({
      type: 'error',
      title: 'Turncard',
      message: 'Turncard cannot start.',
      detail: reason,
      buttons: ['Try again', 'Show the data folder', 'Quit'],
      defaultId: 0,
      cancelId: 2,
    });
    if (response !== 1) return response === 0;
    system.showItemInFolder(dataFolder());
  }
}

/** What stops a host, such as a full disk, can often be put right while the dialog waits. Null if the user quits. */
export async function startHostOrGiveUp(shell: Shell): Promise<Host | null> {
  for (;;) {
    try {
      return await startHost({ shell, example: process.env.TURNCARD_EXAMPLE === '1' });
    } catch (error) {
      if (!(await userWantsAnotherTry(reasonOf(error)))) return null;
    }
  }
}
