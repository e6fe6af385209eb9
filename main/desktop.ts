import { app, Menu } from 'electron';
import type { DisplayName, Shell } from '../host/shell';
import { menuChannel } from '../protocol/desktop';
import { showUncaughtErrors } from './error-dialogs';
import { bringToFront, openConsole } from './console-window';
import { serveOpenedFiles } from './files';
import { toggleFullScreen } from './full-screen';
import type { Inbox } from './inbox';
import { keepAwake } from './keep-awake';
import { menuTemplate } from './menu';
import { servePrinting } from './printing';
import { closeOnQuit, quitWith } from './quitting';
import { serveDownloads } from './saving';
import { refusedToStart, startHostOrGiveUp } from './starting';
import { TableWindow } from './table-window';

/** Starts the host, and opens the windows and the menu on it. */
export async function openDesktop(inbox: Inbox): Promise<void> {
  let table: TableWindow | null = null;
  let chosen: DisplayName | null = null;
  let changed = () => {};
  const shell: Shell = {
    keepAwake,
    showTable: () => table?.show(),
    desktop: () => table?.desktop() ?? { monitors: [], layout: 'single', canPlace: true },
    chooseDisplay(display) {
      chosen = display;
      table?.choose(display);
    },
    watchDesktop: (listener) => (changed = listener),
  };
  const host = await startHostOrGiveUp(shell);
  if (!host) return app.exit(refusedToStart);
  closeOnQuit(host);

  const consoleWindow = openConsole(host.urls.console, chosen);
  showUncaughtErrors(consoleWindow);
  servePrinting(consoleWindow, host.urls.console);
  serveDownloads(consoleWindow, host.urls.console);
  serveOpenedFiles(consoleWindow, host.urls.console, inbox);
  table = new TableWindow(host.urls.table, consoleWindow, () => changed());

  // Setting the menu gives one to every open window, so it comes before the Table opens.
  const template = menuTemplate(process.platform, {
    send(command) {
      bringToFront(consoleWindow);
      consoleWindow.webContents.send(menuChannel, command);
    },
    showTable: () => table.show(),
    toggleTableFullScreen: () => table.toggleFullScreen(),
    toggleConsoleFullScreen: () => toggleFullScreen(consoleWindow),
  });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  table.choose(chosen);

  app.on('second-instance', () => bringToFront(consoleWindow));
  app.on('activate', () => bringToFront(consoleWindow));
  quitWith(consoleWindow);
}
