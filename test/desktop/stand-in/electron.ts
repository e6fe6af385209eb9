import { EventEmitter } from 'node:events';
import type { BrowserWindowConstructorOptions, Display, MessageBoxOptions, Rectangle } from 'electron';
import type { MenuEntry } from '../../../main/menu';
import { Application } from './app';
import { type Declared, type Event, mortal } from './events';
import { type Desk, Window } from './window';

type DisplayEvents = Record<'display-added' | 'display-removed', [Event, Display]>;

/** Electron's `screen` throws until the app is ready. */
class Screen
  extends EventEmitter<Declared<Electron.Screen, DisplayEvents>>
  implements Pick<Electron.Screen, 'getAllDisplays' | 'getPrimaryDisplay' | 'getDisplayMatching'>
{
  constructor(
    private readonly app: Application,
    public displays: [Display, ...Display[]],
  ) {
    super();
  }

  getAllDisplays(): [Display, ...Display[]] {
    if (!this.app.isReady) throw new Error("The 'screen' module can't be used before the app 'ready' event");
    return structuredClone(this.displays);
  }

  getPrimaryDisplay = () => this.getAllDisplays()[0];

  getDisplayMatching({ x, width }: Rectangle): Display {
    const holdsMiddle = ({ bounds }: Display) =>
      bounds.x <= x + width / 2 && x + width / 2 < bounds.x + bounds.width;
    return this.getAllDisplays().find(holdsMiddle) ?? this.getPrimaryDisplay();
  }
}

/** A dialog waits until it is answered. One that `blocks` would stop the main thread, and the host with it. */
class Dialogs {
  readonly shown: (MessageBoxOptions & { blocks: boolean; answer(button: string): void })[] = [];
  /** What the user types into the next dialog that asks where to save. */
  savePath = '';

  showMessageBox(...given: [Window, MessageBoxOptions] | [MessageBoxOptions]) {
    const options = given.length === 2 ? given[1] : given[0];
    return new Promise<Electron.MessageBoxReturnValue>((resolve) => {
      const answer = (button: string) =>
        resolve({ response: options.buttons?.indexOf(button) ?? 0, checkboxChecked: false });
      // On macOS it is modal to the whole app unless it has a window.
      this.shown.push({ ...options, blocks: given.length === 1, answer });
    });
  }

  showErrorBox: Electron.Dialog['showErrorBox'] = (message, detail) =>
    void this.shown.push({ message, detail, blocks: true, answer() {} });

  showSaveDialog: Electron.Dialog['showSaveDialog'] = async () => ({
    canceled: false,
    filePath: this.savePath,
  });
}

/** As much of the `electron` module as the app uses, written from its documentation. The first display is the primary. */
export function standIn(displays: [Display, ...Display[]], mayMoveFocus: boolean) {
  const windows: Window[] = [];
  const desk: Desk = {
    focused: null,
    mayMoveFocus,
    closed: (window) => windows.splice(windows.indexOf(window), 1),
  };
  const app = new Application(() => [...windows]);
  const menu: MenuEntry[] = [];

  function BrowserWindow(options: BrowserWindowConstructorOptions): Window {
    if (!app.isReady) throw new Error('Cannot create BrowserWindow before app is ready');
    const window = new Window(desk, options);
    windows.push(window);
    return mortal(window, window.isDestroyed);
  }

  const powerSaveBlocker: Pick<Electron.PowerSaveBlocker, 'start' | 'stop'> = {
    start: () => 1,
    stop: () => true,
  };
  const shell: Pick<Electron.Shell, 'showItemInFolder'> = { showItemInFolder() {} };
  const electron = {
    ...{ app, BrowserWindow, powerSaveBlocker, shell },
    screen: new Screen(app, displays),
    dialog: new Dialogs(),
    // The event is documented, though it is missing from the typings.
    powerMonitor: new EventEmitter<{ shutdown: [Event] }>(),
    Menu: {
      buildFromTemplate: (template: MenuEntry[]) => template,
      setApplicationMenu: (template: MenuEntry[]) =>
        menu.push(...template.flatMap(({ submenu = [] }) => submenu)),
    },
  } satisfies Partial<Record<keyof typeof Electron.Main, unknown>>;
  return { electron, windows, menu };
}
