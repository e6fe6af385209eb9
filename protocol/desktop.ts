/** What the desktop's menu can ask of the Console. */
export const menuCommands = ['new-game', 'home', 'undo', 'redo', 'rules', 'keys', 'about'] as const;
export type MenuCommand = (typeof menuCommands)[number];

/** The one IPC channel, from the main process to the Console's preload. */
export const menuChannel = 'turncard:menu';

/** What the preload puts on `window.turncard`. A browser has none, and the app works without it. */
export interface DesktopBridge {
  onMenu(listener: (command: MenuCommand) => void): void;
}
