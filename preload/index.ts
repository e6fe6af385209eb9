import { contextBridge, ipcRenderer } from 'electron';
import { fileChannel, menuChannel, printChannel } from '../protocol/desktop';
import type { DesktopBridge, MenuCommand } from '../protocol/desktop';

const bridge: DesktopBridge = {
  onMenu(listener) {
    // The event stays on this side: its `sender` would hand the page all of IPC.
    ipcRenderer.on(menuChannel, (_event, command: MenuCommand) => listener(command));
  },
  print: (to, job) => ipcRenderer.invoke(printChannel, to, job),
  takeFile: () => ipcRenderer.invoke(fileChannel),
  onFileWaiting(listener) {
    ipcRenderer.on(fileChannel, () => listener());
  },
};

contextBridge.exposeInMainWorld('turncard', bridge);
