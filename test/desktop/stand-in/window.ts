import { EventEmitter } from 'node:events';
import type { BrowserWindow, BrowserWindowConstructorOptions, Rectangle } from 'electron';
import { type Declared, Event } from './events';
import { Page } from './page';

type Events = Record<'closed' | 'focus' | 'move' | 'enter-full-screen', []> & {
  close: [Event];
  'session-end': [Electron.WindowSessionEndEvent];
};

type Methods =
  | ('loadURL' | 'removeMenu' | 'close' | 'destroy' | 'isDestroyed' | 'getBounds' | 'setBounds')
  | ('show' | 'showInactive' | 'focus' | 'isFocused' | 'moveTop' | 'isMinimized' | 'restore' | 'isMaximized')
  | ('setFullScreen' | 'isFullScreen' | 'setSimpleFullScreen' | 'isSimpleFullScreen');

/** What the windows share. */
export interface Desk {
  focused: Window | null;
  /** Wayland does not let a program. */
  mayMoveFocus: boolean;
  closed(window: Window): void;
}

export class Window
  extends EventEmitter<Declared<BrowserWindow, Events>>
  implements Pick<BrowserWindow, Methods>
{
  readonly webContents: Page;
  fullScreen: 'native' | 'simple' | null = null;
  minimized = false;
  private destroyed = false;
  private bounds: Rectangle;

  constructor(
    private readonly desk: Desk,
    readonly options: BrowserWindowConstructorOptions,
  ) {
    super();
    const { x = 0, y = 0, width = 800, height = 600, show = true, webPreferences } = options;
    this.bounds = { x, y, width, height };
    this.webContents = new Page(webPreferences?.preload);
    if (show) this.click();
  }

  loadURL = async (url: string) => void (this.webContents.url = url);
  removeMenu() {}
  moveTop() {}
  showInactive() {}
  show = () => this.focus();
  focus = () => void (this.desk.mayMoveFocus && this.click());
  isFocused = () => this.desk.focused === this;
  isMinimized = () => this.minimized;
  restore = () => void (this.minimized = false);
  isMaximized = () => false;
  isDestroyed = () => this.destroyed;
  getBounds = () => ({ ...this.bounds });
  isFullScreen = () => this.fullScreen === 'native';
  isSimpleFullScreen = () => this.fullScreen === 'simple';
  setSimpleFullScreen = (on: boolean) => void (this.fullScreen = on ? 'simple' : null);

  setFullScreen(on: boolean): void {
    this.fullScreen = on ? 'native' : null;
    if (on) this.emit('enter-full-screen');
  }

  setBounds(bounds: Partial<Rectangle>): void {
    Object.assign(this.bounds, bounds);
    this.emit('move');
  }

  close(): void {
    this.emit('close', new Event());
    this.destroy();
  }

  destroy(): void {
    this.destroyed = true;
    this.emit('closed');
    this.desk.closed(this);
  }

  /** The user's click on it, or on its title bar. */
  click(): void {
    this.desk.focused = this;
    this.emit('focus');
  }
}
