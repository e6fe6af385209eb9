import type { MenuCommand } from '../../../protocol/desktop';
import { useHost } from '../../kit/connection/host';
import { useNotice } from '../../kit/connection/notice';
import { useShortcuts } from '../../kit/input/actions';
import { shortcuts } from '../../kit/input/shortcuts';
import { isDialogOpen, isWriting } from '../../kit/widgets/focus';
import { useNavigation } from '../../kit/navigation/navigation';
import { takePassedKey } from './passed-keys';

/** The commands that work on every page of the Console: from the desktop's menu, by their keys, or by a key pressed on the Table. */
export function useConsoleCommands(): void {
  const host = useHost();
  const navigation = useNavigation();

  function edit(type: 'undo' | 'redo'): void {
    const game = host.live?.game.id;
    const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
    if (isWriting(document.activeElement)) document.execCommand(type);
    // A dialog with a history of its own listens for this.
    else if (dialog) dialog.dispatchEvent(new Event(type));
    else if (game && navigation.hash === `#/game/${game}`) void host.tell({ type, game });
  }

  function print(): void {
    // Leaving the page would lose whatever is half done in a dialog.
    if (isDialogOpen()) useNotice().refuse('Close this dialog first, and then print.');
    else if (navigation.page === 'print') dispatchEvent(new Event('turncard-print'));
    else navigation.print();
  }

  const commands: Record<MenuCommand, () => void> = {
    'new-game': () => navigation.go('#/new'),
    home: () => navigation.go('#/'),
    print,
    undo: () => edit('undo'),
    redo: () => edit('redo'),
    rules: () => navigation.showRule(null),
    keys: () => (navigation.help = { page: 'keys' }),
    about: () => (navigation.help = { page: 'about' }),
  };
  window.turncard?.onMenu((command) => commands[command]());
  window.turncard?.onKey(takePassedKey);
  useShortcuts(
    () => [{ ...shortcuts.keys, disabled: isWriting(document.activeElement), run: commands.keys }],
    { overControls: true },
  );
  // On the desktop this key belongs to the menu.
  if (!window.turncard)
    useShortcuts([{ ...shortcuts.print, run: print }], { overControls: true, inDialogs: true });
}
