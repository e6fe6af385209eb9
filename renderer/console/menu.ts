import type { MenuCommand } from '../../protocol/desktop';
import { useHost } from '../app/host';
import { useNavigation } from './navigation';

/** Does what the desktop's menu asks. In a browser there is no menu. */
export function useDesktopMenu(): void {
  const host = useHost();
  const navigation = useNavigation();

  function edit(type: 'undo' | 'redo'): void {
    const game = host.live?.game.id;
    const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
    if (document.activeElement?.matches('input:not([type=range], [type=radio])')) document.execCommand(type);
    // A dialog with a history of its own listens for this.
    else if (dialog) dialog.dispatchEvent(new Event(type));
    else if (game && navigation.hash === `#/game/${game}`) void host.tell({ type, game });
  }

  const commands: Record<MenuCommand, () => void> = {
    'new-game': () => navigation.go('#/new'),
    home: () => navigation.go('#/'),
    undo: () => edit('undo'),
    redo: () => edit('redo'),
    rules: () => navigation.showRule(null),
    keys: () => (navigation.help = { page: 'keys' }),
    about: () => (navigation.help = { page: 'about' }),
  };
  window.turncard?.onMenu((command) => commands[command]());
}
