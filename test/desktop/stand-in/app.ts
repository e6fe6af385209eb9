import { EventEmitter } from 'node:events';
import type { App } from 'electron';
import { type Declared, Event } from './events';
import type { Window } from './window';

type Events = {
  'second-instance': [Event, string[], string, unknown];
  'open-file': [Event, string];
  'will-quit': [Event];
};

type Methods = 'setPath' | 'setAppUserModelId' | 'requestSingleInstanceLock' | 'whenReady' | 'quit' | 'exit';

export class Application extends EventEmitter<Declared<App, Events>> implements Pick<App, Methods> {
  readonly commandLine: Pick<Electron.CommandLine, 'getSwitchValue'> = { getSwitchValue: () => '' };
  isReady = false;
  isFirst = true;
  private isQuitting = false;
  private end = (status: number): void => void status;
  /** The process's exit status. Nothing runs after it. */
  readonly exited = new Promise<number>((resolve) => (this.end = resolve));
  onExit = () => {};

  constructor(private readonly windows: () => Window[]) {
    super();
  }

  setPath() {}
  setAppUserModelId() {}
  requestSingleInstanceLock = () => this.isFirst;

  async whenReady(): Promise<void> {
    await new Promise(setImmediate);
    this.isReady = true;
  }

  quit(): void {
    if (this.isQuitting) return;
    this.isQuitting = true;
    for (const window of this.windows()) if (!window.isDestroyed()) window.close();
    const event = new Event();
    this.emit('will-quit', event);
    if (event.defaultPrevented) this.isQuitting = false;
    else this.exit();
  }

  exit(status = 0): void {
    this.onExit();
    this.onExit = () => {};
    this.end(status);
  }
}
