import { app, screen } from 'electron';
import type { BrowserWindow, Display } from 'electron';
import { openPageWindow } from './page-window';
import { canPlaceWindows, projector, tablePlacement } from './placement';
import { leaveKeyboardWith } from './table-focus';

/** The Table's window, which may be closed and opened any number of times. */
export class TableWindow {
  private window: BrowserWindow | null = null;
  private readonly canPlace = canPlaceWindows(
    process.platform,
    app.commandLine.getSwitchValue('ozone-platform'),
    process.env.XDG_SESSION_TYPE,
  );

  constructor(
    private readonly url: string,
    private readonly consoleWindow: BrowserWindow,
  ) {
    screen.on('display-added', () => this.followDisplays());
    screen.on('display-removed', () => this.followDisplays());
  }

  hasOwnDisplay(): boolean {
    return projector(screen.getAllDisplays(), this.consoleDisplay()) !== undefined;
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
    if (this.window) this.window.setFullScreen(!this.window.isFullScreen());
    else this.show();
  }

  private consoleDisplay(): Display {
    return screen.getDisplayMatching(this.consoleWindow.getBounds());
  }

  private open(): BrowserWindow {
    const placement = tablePlacement(screen.getAllDisplays(), this.consoleDisplay(), this.canPlace);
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
      if (this.window === window) this.window = null;
    });
    leaveKeyboardWith(this.consoleWindow, window, this.canPlace);
    if (this.canPlace) window.showInactive();
    else window.show();
    if (placement.fullScreen) window.setFullScreen(true);
    return window;
  }

  /**
   * An open Table moves to a projector that is plugged in, and does not fill the Console's screen when one is
   * pulled out. It holds no state, so a new window is simpler than moving one that is full screen.
   */
  private followDisplays(): void {
    if (!this.window) return;
    this.window.destroy();
    this.window = null;
    this.show();
  }
}
