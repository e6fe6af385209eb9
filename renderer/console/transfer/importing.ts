import { shallowRef } from 'vue';
import { refuseSize } from '../../../engine/format';
import { isRefusal } from '../../../engine/refusal';
import { parcelFile, tellOf } from '../../../protocol/parcel';
import { arrivalSchema, type Clash, type Landed, type Settlement } from '../../../protocol/transfer';
import { send } from '../../app/files';
import { useNotice } from '../../app/notice';

type Stage =
  | { is: 'idle' }
  | { is: 'checking' }
  | { is: 'asking'; file: File; clash: Clash }
  | { is: 'refused'; file: File; reason: string };

/** One file on its way in. `imported` is called only if something has changed. */
export function useImporting(imported: (landed: Landed) => void) {
  const notice = useNotice();
  const stage = shallowRef<Stage>({ is: 'idle' });
  const dismiss = () => (stage.value = { is: 'idle' });

  async function offer(file: File, settlement?: Settlement): Promise<void> {
    stage.value = { is: 'checking' };
    notice.clear();
    const path = settlement ? `${parcelFile.id}/${settlement}` : parcelFile.id;
    const reply = file.size > parcelFile.mostBytes ? refuseSize(parcelFile) : await send(path, file);
    const arrival = isRefusal(reply) ? reply : arrivalSchema.parse(reply);
    if (isRefusal(arrival)) stage.value = { is: 'refused', file, reason: arrival.refused };
    else if (arrival.result === 'clash') stage.value = { is: 'asking', file, clash: arrival };
    else {
      dismiss();
      notice.say(tellOf(arrival));
      if (arrival.result !== 'identical') imported(arrival);
    }
  }

  return { stage, offer, dismiss };
}
