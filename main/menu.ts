import type { MenuItemConstructorOptions } from 'electron';
import type { MenuCommand } from '../protocol/desktop';

interface MenuActions {
  send(command: MenuCommand): void;
  showTable(): void;
  toggleTableFullScreen(): void;
  toggleConsoleFullScreen(): void;
}

/** Electron's menu item, whose `click` here needs none of its arguments. */
export interface MenuEntry extends MenuItemConstructorOptions {
  click?: () => void;
  submenu?: MenuEntry[];
}

const separator: MenuEntry = { type: 'separator' };

export function menuTemplate(platform: string, actions: MenuActions): MenuEntry[] {
  const mac = platform === 'darwin';
  const command = (id: MenuCommand, label: string, accelerator?: string): MenuEntry => ({
    id,
    label,
    accelerator,
    click: () => actions.send(id),
  });
  // The page handles these keys, so the menu only displays them. macOS cannot do that, but there a key
  // reaches the menu only if the page did not prevent its default.
  const displayOnly = (entry: MenuEntry): MenuEntry => ({ ...entry, registerAccelerator: false });
  const about = command('about', 'About Turncard');
  const quit: MenuEntry = mac ? { role: 'quit' } : { role: 'quit', label: 'Quit', accelerator: 'Ctrl+Q' };

  const application: MenuEntry = {
    label: 'Turncard',
    submenu: [
      about,
      separator,
      { role: 'hide' },
      { role: 'hideOthers' },
      { role: 'unhide' },
      separator,
      quit,
    ],
  };
  const file: MenuEntry = {
    label: '&File',
    submenu: [command('print', 'Print…', 'CmdOrCtrl+P'), ...(mac ? [] : [separator, quit])],
  };
  const game: MenuEntry = {
    label: '&Game',
    submenu: [
      command('new-game', 'New game', 'CmdOrCtrl+N'),
      command('home', 'Home', 'CmdOrCtrl+Shift+H'),
      separator,
      { id: 'show-table', label: 'Show the Table', accelerator: 'CmdOrCtrl+T', click: actions.showTable },
    ],
  };
  const edit: MenuEntry = {
    label: '&Edit',
    submenu: [
      displayOnly(command('undo', 'Undo', 'CmdOrCtrl+Z')),
      displayOnly(command('redo', 'Redo', 'CmdOrCtrl+Shift+Z')),
      separator,
      { role: 'cut' },
      { role: 'copy' },
      { role: 'paste' },
      { role: 'selectAll' },
    ],
  };
  const view: MenuEntry = {
    label: '&View',
    submenu: [
      // The Console holds the keyboard, so the usual full-screen key has to reach the Table from here.
      {
        label: 'Table full screen',
        accelerator: mac ? 'Ctrl+Cmd+F' : 'F11',
        click: actions.toggleTableFullScreen,
      },
      {
        label: 'Console full screen',
        accelerator: mac ? 'Ctrl+Cmd+Shift+F' : 'Shift+F11',
        click: actions.toggleConsoleFullScreen,
      },
      separator,
      // An entry has only one shortcut, so hidden entries add the others. The default needs Shift on Windows and Linux.
      { role: 'zoomIn', accelerator: 'CmdOrCtrl+=' },
      { role: 'zoomIn', accelerator: 'CmdOrCtrl+Plus', visible: false },
      { role: 'zoomIn', accelerator: 'CmdOrCtrl+numadd', visible: false },
      { role: 'zoomOut' },
      { role: 'zoomOut', accelerator: 'CmdOrCtrl+numsub', visible: false },
      { role: 'resetZoom' },
      separator,
      { role: 'reload' },
      { role: 'toggleDevTools' },
    ],
  };
  const help: MenuEntry = {
    label: '&Help',
    role: 'help',
    submenu: [
      command('rules', 'Rule book', 'F1'),
      command('keys', 'Keys'),
      ...(mac ? [] : [separator, about]),
    ],
  };
  return mac
    ? [application, file, game, edit, view, { role: 'windowMenu' }, help]
    : [file, game, edit, view, help];
}
