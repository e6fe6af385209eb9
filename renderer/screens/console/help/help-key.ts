import { useEventListener } from '@vueuse/core';
import { keyOf } from '../../../kit/input/keystroke';
import { isDialogOpen, isWriting } from '../../../kit/widgets/focus';
import { useNavigation } from '../../../kit/navigation/navigation';

/** `?` lists the keys on any screen of the Console. */
export function useHelpKey(): void {
  const navigation = useNavigation();
  useEventListener('keydown', (event) => {
    if (keyOf(event) === '?' && !isWriting(event.target) && !isDialogOpen())
      navigation.help = { page: 'keys' };
  });
}
