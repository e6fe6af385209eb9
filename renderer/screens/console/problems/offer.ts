import { watch } from 'vue';
import { hasCode } from '../../../../engine/refusal-words';
import { useNotice } from '../../../kit/connection/notice';
import { useNavigation } from '../../../kit/navigation/navigation';

/** Puts the offer of a problem report on the notice of any fault. */
export function useProblemOffer(): void {
  const notice = useNotice();
  const navigation = useNavigation();
  const offer = { label: 'Save a problem report', run: () => (navigation.help = { page: 'problem' }) };
  watch(
    () => notice.current,
    (shown) => shown && hasCode(shown, 'fault') && notice.say(shown.text, offer),
    { immediate: true },
  );
}
