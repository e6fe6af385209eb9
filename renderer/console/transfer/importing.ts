import { shallowRef, watch } from 'vue';
import { refuseSize } from '../../../engine/format';
import { isRefusal } from '../../../engine/refusal';
import { parcelFile, tellOf } from '../../../protocol/parcel';
import { arrivalSchema, type Clash, type Landed, type Settlement } from '../../../protocol/transfer';
import { send } from '../../app/files';
import { useNotice } from '../../app/notice';
import { useNavigation } from '../navigation';

type Stage =
  | { is: 'idle' }
  | { is: 'checking'; file: File; watched: boolean }
  | { is: 'asking'; file: File; clash: Clash }
  | { is: 'refused'; file: File; reason: string };

/** These outlast the home screen, so a question or a refusal waits there for someone who has gone elsewhere. */
const stage = shallowRef<Stage>({ is: 'idle' });
const landed = shallowRef<Landed | null>(null);

/** One file on its way in. `imported` is called only if something has changed. */
export function useImporting(imported: (landed: Landed) => void) {
  const notice = useNotice();
  const navigation = useNavigation();
  const dismiss = () => (stage.value = { is: 'idle' });
  watch(landed, (now) => now && imported(now));

  async function offer(file: File, settlement?: Settlement): Promise<void> {
    stage.value = { is: 'checking', file, watched: true };
    notice.clear();
    const from = navigation.hash;
    const path = settlement ? `${parcelFile.id}/${settlement}` : parcelFile.id;
    const reply = file.size > parcelFile.mostBytes ? refuseSize(parcelFile) : await send(path, file);
    const arrival = isRefusal(reply) ? reply : arrivalSchema.parse(reply);
    if (isRefusal(arrival)) stage.value = { is: 'refused', file, reason: arrival.refused };
    else if (arrival.result === 'clash') stage.value = { is: 'asking', file, clash: arrival };
    else {
      dismiss();
      notice.say(tellOf(arrival));
      if (arrival.result !== 'identical') landed.value = arrival;
      return;
    }
    if (navigation.hash !== from) notice.say(`${file.name} is not imported. The home screen says why.`);
  }

  function stopWatching(): void {
    if (stage.value.is === 'checking') stage.value = { ...stage.value, watched: false };
  }

  return { stage, offer, dismiss, stopWatching };
}
