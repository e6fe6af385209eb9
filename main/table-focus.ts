import { shell } from 'electron';
import type { BrowserWindow } from 'electron';
import { keyAtTable } from './table-keys';

/** Long enough for a press on the title bar to become a drag. */
const restMs = 400;

/**
 * Hands the keyboard back whenever the Table gets it. `focusable: false` would be simpler, but on Linux such
 * a window can be neither dragged nor made full screen.
 */
export function leaveKeyboardWith(
  consoleWindow: BrowserWindow,
  table: BrowserWindow,
  canPlace: boolean,
): void {
  let timer: NodeJS.Timeout | undefined;

  function handBack(): void {
    if (table.isDestroyed() || consoleWindow.isDestroyed() || !table.isFocused()) return;
    consoleWindow.focus();
    // Focusing raises the Console, which would hide a Table on the same display.
    if (canPlace) table.moveTop();
  }
  const hold = () => clearTimeout(timer);
  function handBackSoon(): void {
    hold();
    // Wayland cannot raise the Table again, so it stays in front until it has been dragged into place.
    timer = setTimeout(() => {
      if (canPlace || table.isFullScreen()) handBack();
    }, restMs);
  }

  table.on('focus', handBackSoon);
  table.on('enter-full-screen', handBackSoon);
  table.on('will-move', hold);
  table.on('will-resize', hold);
  table.on('moved', handBackSoon);
  table.on('resized', handBackSoon);
  table.on('closed', hold);

  table.webContents.on('before-input-event', (event, input) => {
    const meaning = keyAtTable(input);
    if (meaning === 'nothing') return;
    event.preventDefault();
    if (meaning === 'stray') {
      // A card lost in silence would slide every later card to the wrong question.
      shell.beep();
      handBack();
    } else {
      table.setFullScreen(meaning === 'full-screen' && !table.isFullScreen());
    }
  });
}
