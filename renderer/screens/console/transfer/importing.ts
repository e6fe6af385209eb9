import { shallowRef, watch } from 'vue';
import { refuseSize } from '../../../../engine/format';
import { isRefusal } from '../../../../engine/refusal';
import { parcelFile, tellOf } from '../../../../protocol/parcel';
import {
  arrivalSchema,
  type Choices,
  type Clash,
  type Landed,
  noChoices,
  type Settlement,
} from '../../../../protocol/transfer';
import { send } from '../../../kit/connection/files';
import { useNotice } from '../../../kit/connection/notice';
import { useNavigation } from '../../../kit/navigation/navigation';

type Stage =
  | { is: 'idle' }
  | { is: 'checking'; file: File; watched: boolean }
  | { is: 'asking'; file: File; clash: Clash; earlier: Choices }
  | { is: 'telling'; landed: Landed }
  | { is: 'refused'; file: File; reason: string };

/** These outlast the home screen, so a question or a refusal waits there for someone who has gone elsewhere. */
const stage = shallowRef<Stage>({ is: 'idle' });
const landed = shallowRef<Landed | null>(null);

function pathFor(settlement: Settlement): string {
  if (typeof settlement === 'string') return `${parcelFile.id}/${settlement}`;
  return `${parcelFile.id}/merge?here=${settlement.here.join()}&file=${settlement.file.join()}`;
}

const hasChanged = ({ result }: Landed) => result !== 'identical' && result !== 'up-to-date';

/** One file on its way in. `imported` is called only if something has changed. */
export function useImporting(imported: (landed: Landed) => void) {
  const notice = useNotice();
  const navigation = useNavigation();
  watch(landed, (now) => now && imported(now));

  function finish(done?: Landed): void {
    stage.value = { is: 'idle' };
    if (done && hasChanged(done)) landed.value = done;
  }

  const dismiss = () => finish(stage.value.is === 'telling' ? stage.value.landed : undefined);

  async function offer(file: File, settlement: Settlement = noChoices): Promise<void> {
    stage.value = { is: 'checking', file, watched: true };
    notice.clear();
    const from = navigation.hash;
    const reply =
      file.size > parcelFile.mostBytes ? refuseSize(parcelFile) : await send(pathFor(settlement), file);
    const arrival = isRefusal(reply) ? reply : arrivalSchema.parse(reply);
    if (isRefusal(arrival)) stage.value = { is: 'refused', file, reason: arrival.refused };
    else if (arrival.result === 'clash') {
      const earlier = typeof settlement === 'string' ? noChoices : settlement;
      stage.value = { is: 'asking', file, clash: arrival, earlier };
    } else {
      const hasMoreToSay = arrival.fromFile.length + arrival.notes.length > 0;
      if (hasMoreToSay) stage.value = { is: 'telling', landed: arrival };
      else finish(arrival);
      if (!hasMoreToSay || navigation.hash !== from) notice.say(tellOf(arrival));
      return;
    }
    if (navigation.hash !== from) notice.say(`${file.name} is not imported. The home screen says why.`);
  }

  function stopWatching(): void {
    if (stage.value.is === 'checking') stage.value = { ...stage.value, watched: false };
  }

  return { stage, offer, dismiss, stopWatching };
}
