import { contextBridge, ipcRenderer } from 'electron';
import { fileChannel, keyChannel, menuChannel, printChannel } from '../protocol/desktop';
import type { DesktopBridge, MenuCommand, PassedKey } from '../protocol/desktop';

const bridge: DesktopBridge = {
  onMenu(listener) {
    // The event stays on this side: its `sender` would hand the page all of IPC.
    ipcRenderer.on(menuChannel, (_event, command: MenuCommand) => listener(command));
  },
  onKey(listener) {
    ipcRenderer.on(keyChannel, (_event, key: PassedKey) => listener(key));
  },
  print: (to, job) => ipcRenderer.invoke(printChannel, to, job),
  takeFile: () => ipcRenderer.invoke(fileChannel),
  onFileWaiting(listener) {
    ipcRenderer.on(fileChannel, () => listener());
  },
};

contextBridge.exposeInMainWorld('turncard', bridge);
