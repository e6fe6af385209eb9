import { app, powerMonitor, type BrowserWindow } from 'electron';

/** Every answer is already on disk, so a host that will not close is not worth waiting longer for. */
const closingLimitMs = 5000;

export function closeOnQuit(host: { close(): Promise<void> }): void {
  // A second order to quit must not cut the first short.
  app.on('will-quit', (event) => event.preventDefault());
  app.once('will-quit', () => {
    setTimeout(() => app.exit(), closingLimitMs);
    void host
      .close()
      .catch(console.error)
      .finally(() => app.exit());
  });
}

/** Quits with the Console, since the Table has no controls, and with the system, which Electron does not by itself. */
export function quitWith(consoleWindow: BrowserWindow): void {
  consoleWindow.on('closed', () => app.quit());
  // Windows sends `session-end`, and Linux and macOS send `shutdown`.
  consoleWindow.on('session-end', () => app.quit());
  // `preventDefault` asks the system to wait. Electron's typings leave the `event` out, though its documentation has it.
  powerMonitor.on('shutdown', (event?: Electron.Event) => {
    event?.preventDefault();
    app.quit();
  });
}
