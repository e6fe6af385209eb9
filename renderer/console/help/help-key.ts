import { useEventListener } from '@vueuse/core';
import { keyOf } from '../../cards/keystroke';
import { isDialogOpen, isWriting } from '../../ui/focus';
import { useNavigation } from '../navigation';

/** `?` lists the keys on any screen of the Console. */
export function useHelpKey(): void {
  const navigation = useNavigation();
  useEventListener('keydown', (event) => {
    if (keyOf(event) === '?' && !isWriting(event.target) && !isDialogOpen())
      navigation.help = { page: 'keys' };
  });
}
