import { screen, type BrowserWindow } from 'electron';
import { keyChannel } from '../protocol/desktop';
import { isFullScreen, setFullScreen, toggleFullScreen } from './full-screen';
import { inSamePlace } from './monitors';
import { keyAtTable, passedKey } from './table-keys';

/** Long enough for a press on the title bar to become a drag. */
const restMs = 400;

/**
 * Gives the Console the keyboard's focus back whenever the Table gets it. `focusable: false` would be simpler,
 * but on Linux such a window can be neither dragged nor made full screen.
 */
export function handKeyboardBack(table: BrowserWindow, consoleWindow: BrowserWindow): void {
  let timer: NodeJS.Timeout | undefined;

  function handBack(): void {
    if (table.isDestroyed() || consoleWindow.isDestroyed() || !table.isFocused()) return;
    // Linux does not say when a drag begins or ends, so there only a full-screen window gives up the focus.
    if (process.platform === 'linux' && !isFullScreen(table)) return;
    consoleWindow.focus();
    // Focusing raises the Console, which would hide a Table on the same display.
    table.moveTop();
  }
  const hold = () => clearTimeout(timer);
  function handBackSoon(): void {
    hold();
    timer = setTimeout(handBack, restMs);
  }

  table.on('focus', handBackSoon);
  table.on('enter-full-screen', handBackSoon);
  table.on('will-move', hold);
  table.on('will-resize', hold);
  table.on('moved', handBackSoon);
  table.on('resized', handBackSoon);
  table.on('closed', hold);
}

/** Sends the Table's keys to the Console. One lost card would slide every later card to the wrong question. */
export function passKeysOn(table: BrowserWindow, consoleWindow: BrowserWindow, canPlace: boolean): void {
  const displayOf = (window: BrowserWindow) => screen.getDisplayMatching(window.getBounds());
  const sharesDisplay = () =>
    canPlace ? inSamePlace(displayOf(table), displayOf(consoleWindow)) : screen.getAllDisplays().length === 1;

  table.webContents.on('before-input-event', (event, input) => {
    if (consoleWindow.isDestroyed()) return;
    const meaning = keyAtTable(input, isFullScreen(table) && sharesDisplay());
    if (meaning === 'nothing') return;
    // Not `sendInputEvent`, which knows only the US layout. Preventing the key would keep Alt+F4 from the desktop.
    if (meaning === 'pass-on') return consoleWindow.webContents.send(keyChannel, passedKey(input));
    event.preventDefault();
    if (meaning === 'full-screen') toggleFullScreen(table);
    else setFullScreen(table, false);
  });
}
