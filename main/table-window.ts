import { app, screen, type BrowserWindow, type Display, type Rectangle } from 'electron';
import type { Desktop, DisplayName } from '../host/shell';
import { makeWay } from './console-window';
import { isFullScreen, prepareToClose, setFullScreen, toggleFullScreen } from './full-screen';
import { desktopOf } from './monitors';
import { openPageWindow } from './page-window';
import { canPlaceWindows, projector, tableMove, tablePlacement, type TableState } from './placement';
import { handKeyboardBack, passKeysOn } from './table-focus';

const settleMs = 500;

/** The Table's window, which may be closed and opened any number of times. */
export class TableWindow {
  private window: BrowserWindow | null = null;
  private fills: Rectangle | null = null;
  /** Why there is no window, when there is none. */
  private without: 'closed' | 'waiting' = 'waiting';
  private chosen: DisplayName | null = null;
  private justPlugged = false;
  private timer: NodeJS.Timeout | undefined;
  private readonly canPlace = canPlaceWindows(
    process.platform,
    app.commandLine.getSwitchValue('ozone-platform'),
    process.env.XDG_SESSION_TYPE,
  );

  /** `changed` is called when the result of `desktop()` may have changed. */
  constructor(
    private readonly url: string,
    private readonly consoleWindow: BrowserWindow,
    private readonly changed: () => void,
  ) {
    screen.on('display-added', () => this.followSoon({ plugged: true }));
    screen.on('display-metrics-changed', () => this.followSoon());
    screen.on('display-removed', () => {
      this.follow({ unplugged: true });
      this.followSoon();
    });
    consoleWindow.on('move', () => this.followSoon());
  }

  desktop(): Desktop | null {
    if (this.consoleWindow.isDestroyed()) return null;
    const tableOn = this.window && screen.getDisplayMatching(this.window.getBounds());
    return desktopOf(screen.getAllDisplays(), this.consoleDisplay(), tableOn, this.canPlace);
  }

  choose(chosen: DisplayName | null): void {
    this.chosen = chosen;
    this.follow({ plugged: true });
  }

  show(): void {
    if (this.consoleWindow.isDestroyed()) return;
    if (!this.window) {
      this.window = this.open();
      return;
    }
    if (this.window.isMinimized()) this.window.restore();
    if (this.canPlace) this.window.moveTop();
    else this.window.show();
  }

  toggleFullScreen(): void {
    if (this.window) toggleFullScreen(this.window);
    else this.show();
  }

  private consoleDisplay(): Display {
    return screen.getDisplayMatching(this.consoleWindow.getBounds());
  }

  private open(): BrowserWindow {
    const placement = tablePlacement(
      screen.getAllDisplays(),
      this.consoleDisplay(),
      this.canPlace,
      this.chosen,
    );
    this.fills = placement.fills;
    const window = openPageWindow(this.url, {
      ...placement.bounds,
      show: false,
      title: this.canPlace ? 'Turncard: the Table' : 'Turncard: drag the Table to its screen and press F11',
      webPreferences: {
        // Pages of one origin in one session share their zoom, and the Console's must not reach the projector.
        partition: 'persist:table',
        backgroundThrottling: false,
        focusOnNavigation: false,
      },
    });
    if (process.platform !== 'darwin') window.removeMenu();
    window.on('page-title-updated', (event) => event.preventDefault());
    window.on('closed', () => {
      if (this.window !== window) return;
      this.window = null;
      this.without = 'closed';
      this.changed();
    });
    window.on('move', () => this.followSoon());
    passKeysOn(window, this.consoleWindow, this.canPlace);
    // Wayland refuses to move the focus.
    if (this.canPlace) handKeyboardBack(window, this.consoleWindow);
    if (this.canPlace) window.showInactive();
    else window.show();
    if (placement.fills) setFullScreen(window, true);
    return window;
  }

  /** The system goes on moving windows for a while after a display has come or gone. */
  private followSoon({ plugged = false } = {}): void {
    this.justPlugged ||= plugged;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.follow({ plugged: this.justPlugged });
      this.justPlugged = false;
    }, settleMs);
  }

  /** Puts the Table on the right display. It holds no state, so a new window is simpler than moving a full-screen one. */
  private follow({ plugged = false, unplugged = false }): void {
    if (this.consoleWindow.isDestroyed()) return;
    const { window, canPlace, chosen, fills } = this;
    if (plugged && canPlace) makeWay(this.consoleWindow, chosen);
    const state: TableState = window
      ? { is: 'open', fills, fullScreen: isFullScreen(window) }
      : { is: this.without };
    const own = projector(screen.getAllDisplays(), this.consoleDisplay(), chosen);
    const move = tableMove(state, own, { canPlace, unplugged });
    if (move !== 'stay') {
      this.window = null;
      this.without = 'waiting';
      if (window) prepareToClose(window);
      window?.destroy();
    }
    if (move === 'open') this.show();
    this.changed();
  }
}
