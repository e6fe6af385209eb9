/** What the desktop's menu can ask of the Console. */
export const menuCommands = ['new-game', 'home', 'print', 'undo', 'redo', 'rules', 'keys', 'about'] as const;
export type MenuCommand = (typeof menuCommands)[number];

/** The IPC channels: from the main process to the Console's preload, and back. */
export const menuChannel = 'turncard:menu';
export const printChannel = 'turncard:print';
export const fileChannel = 'turncard:file';
export const keyChannel = 'turncard:key';

export const papers = ['A4', 'Letter', 'A3'] as const;
export type Paper = (typeof papers)[number];

/** Upright, in millimetres. */
export const paperSizes: Record<Paper, { width: number; height: number }> = {
  A4: { width: 210, height: 297 },
  Letter: { width: 215.9, height: 279.4 },
  A3: { width: 297, height: 420 },
};

/** The sheets that the Console is showing. */
export interface PrintJob {
  name: string;
  paper: Paper;
  landscape: boolean;
}

export type PrintOutcome =
  { is: 'printed' | 'cancelled' } | { is: 'saved'; file: string } | { is: 'failed'; why: string };

/** A file that the system has asked the app to open. The page is not told where it is. */
export interface OpenedFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** A key that landed on the Table's window, in the words of a `KeyboardEvent`. */
export interface PassedKey {
  type: 'keydown' | 'keyup';
  key: string;
  code: string;
  repeat: boolean;
  shiftKey: boolean;
  ctrlKey: boolean;
  altKey: boolean;
}

/** What the preload puts on `window.turncard`. A browser has none, and the app works without it. */
export interface DesktopBridge {
  onMenu(listener: (command: MenuCommand) => void): void;
  onKey(listener: (key: PassedKey) => void): void;
  /** The system's own dialog asks which printer, or which file. */
  print(to: 'printer' | 'pdf', job: PrintJob): Promise<PrintOutcome>;
  /** Opened files wait to be taken, so that none is lost while the page is loading. */
  takeFile(): Promise<OpenedFile | null>;
  onFileWaiting(listener: () => void): void;
}
