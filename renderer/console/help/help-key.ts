import { useEventListener } from '@vueuse/core';
import { isDialogOpen, isWriting } from '../../ui/focus';
import { useNavigation } from '../navigation';

/** `?` lists the keys on any screen of the Console. */
export function useHelpKey(): void {
  const navigation = useNavigation();
  useEventListener('keydown', ({ key, target }) => {
    if (key === '?' && !isWriting(target) && !isDialogOpen()) navigation.help = { page: 'keys' };
  });
}
