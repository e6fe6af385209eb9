import { EventEmitter } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import type { DownloadItem, Input, SaveDialogOptions, Session, WebContents } from 'electron';
import type { DesktopBridge } from '../../../protocol/desktop';
import { type Declared, Event } from './events';

class Download
  extends EventEmitter<Declared<DownloadItem, { done: [Event, 'completed' | 'cancelled' | 'interrupted'] }>>
  implements Pick<DownloadItem, 'getURL' | 'getFilename' | 'getSavePath' | 'setSaveDialogOptions'>
{
  options: SaveDialogOptions = {};
  private path = '';

  constructor(
    private readonly url: string,
    private readonly name: string,
  ) {
    super();
  }

  getURL = () => this.url;
  getFilename = () => this.name;
  getSavePath = () => this.path;
  setSaveDialogOptions = (options: SaveDialogOptions) => void (this.options = options);

  /** As on Linux, the file gets just the name that was typed. */
  saveAs(path: string, content: string): void {
    writeFileSync((this.path = path), content);
    this.emit('done', new Event(), 'completed');
  }
}

type Handlers = 'setPermissionCheckHandler' | 'setPermissionRequestHandler' | 'setSpellCheckerLanguages';

class PageSession
  extends EventEmitter<{ 'will-download': [Event, Download] }>
  implements Pick<Session, Handlers>
{
  setPermissionCheckHandler() {}
  setPermissionRequestHandler() {}
  setSpellCheckerLanguages() {}
}

type Handler = (event: { senderFrame: { url: string; parent: null } }, ...request: unknown[]) => unknown;

/** It loads nothing, but runs the window's built preload. */
export class Page
  extends EventEmitter<Declared<WebContents, { 'before-input-event': [Event, Input] }>>
  implements Pick<WebContents, 'send' | 'setWindowOpenHandler' | 'printToPDF'>
{
  url = '';
  bridge: DesktopBridge | undefined;
  readonly session = new PageSession();
  private readonly handlers = new Map<string, Handler>();
  private readonly toPreload = new EventEmitter();
  readonly ipc = { handle: (channel: string, handler: Handler) => void this.handlers.set(channel, handler) };

  constructor(preload?: string) {
    super();
    const ipcRenderer = {
      on: this.toPreload.on.bind(this.toPreload),
      invoke: async (channel: string, ...request: unknown[]) =>
        this.handlers.get(channel)?.({ senderFrame: { url: this.url, parent: null } }, ...request),
    };
    const contextBridge: Pick<Electron.ContextBridge, 'exposeInMainWorld'> = {
      exposeInMainWorld: (_name, bridge) => (this.bridge = bridge),
    };
    // A sandboxed preload can load nothing else.
    const require = (name: string) => (name === 'electron' ? { ipcRenderer, contextBridge } : undefined);
    if (preload) runInNewContext(readFileSync(preload, 'utf8'), { require });
  }

  setWindowOpenHandler() {}
  printToPDF = async () => Buffer.from('%PDF');

  send(channel: string, ...parameters: unknown[]): void {
    this.toPreload.emit(channel, {}, ...structuredClone(parameters));
  }

  press(key: string, code: string, more: Partial<Input> = {}): void {
    const held = { shift: false, control: false, alt: false, meta: false, modifiers: [] };
    const plain = { isAutoRepeat: false, isComposing: false, location: 0, ...held };
    this.emit('before-input-event', new Event(), { type: 'keyDown', key, code, ...plain, ...more });
  }

  download(name: string): Download {
    const item = new Download(`blob:${new URL(this.url).origin}/1`, name);
    this.session.emit('will-download', new Event(), item);
    return item;
  }
}
