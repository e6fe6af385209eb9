import type { MenuCommand } from '../../protocol/desktop';
import { useHost } from '../app/host';
import { useNavigation } from './navigation';

/** Does what the desktop's menu asks. In a browser there is no menu. */
export function useDesktopMenu(): void {
  const host = useHost();
  const navigation = useNavigation();

  function edit(type: 'undo' | 'redo'): void {
    const game = host.live?.game.id;
    if (document.activeElement?.matches('input')) document.execCommand(type);
    else if (game && navigation.hash.endsWith(game) && !document.querySelector('dialog[open]'))
      void host.tell({ type, game });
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
