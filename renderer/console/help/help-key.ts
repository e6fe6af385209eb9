import { useEventListener } from '@vueuse/core';
import { useNavigation } from '../navigation';

const isWriting = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches('textarea, input:not([type=radio], [type=checkbox], [type=range])');

/** `?` lists the keys on any screen of the Console. */
export function useHelpKey(): void {
  const navigation = useNavigation();
  useEventListener('keydown', ({ key, target }) => {
    if (key === '?' && !isWriting(target) && !document.querySelector('dialog[open]'))
      navigation.help = { page: 'keys' };
  });
}
