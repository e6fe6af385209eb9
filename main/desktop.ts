import { app, Menu, powerMonitor } from 'electron';
import type { DisplayName, Shell } from '../host/shell';
import { menuChannel } from '../protocol/desktop';
import { bringToFront, openConsole } from './console-window';
import { serveDownloads, serveOpenedFiles } from './files';
import type { Inbox } from './inbox';
import { keepAwake } from './keep-awake';
import { menuTemplate } from './menu';
import { servePrinting } from './printing';
import { refusedToStart, startHostOrGiveUp } from './starting';
import { TableWindow } from './table-window';

/** Every answer is already on disk, so a host that will not close is not worth waiting longer for. */
const closingLimitMs = 5000;

function closeOnQuit(host: { close(): Promise<void> }): void {
  app.once('will-quit', (event) => {
    event.preventDefault();
    setTimeout(() => app.exit(), closingLimitMs);
    void host
      .close()
      .catch(console.error)
      .finally(() => app.exit());
  });
}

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
    toggleConsoleFullScreen: () => consoleWindow.setFullScreen(!consoleWindow.isFullScreen()),
  });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  table.choose(chosen);

  app.on('second-instance', () => bringToFront(consoleWindow));
  app.on('activate', () => bringToFront(consoleWindow));
  // The Table has no controls, so it is no use without the Console.
  consoleWindow.on('closed', () => app.quit());
  // Electron does not quit by itself as the system shuts down. The first event is Windows's, and the second the others'.
  consoleWindow.on('session-end', () => app.quit());
  powerMonitor.on('shutdown', () => app.quit());
}
