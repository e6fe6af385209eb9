import { computed, shallowRef, watch } from 'vue';
import { refuseSize } from '../../../../engine/format';
import { isRefusal } from '../../../../engine/refusal';
import { bundleFile, describeImport } from '../../../../protocol/bundle';
import {
  importResultSchema,
  type MergeChoices,
  type Clash,
  type ImportReport,
  noChoices,
  type ConflictChoice,
} from '../../../../protocol/transfer';
import { send } from '../../../kit/connection/files';
import { useHost } from '../../../kit/connection/host';
import { useNotice } from '../../../kit/connection/notice';
import { useNavigation } from '../../../kit/navigation/navigation';

type Stage =
  | { is: 'idle' }
  | { is: 'checking'; file: File; watched: boolean; stop: AbortController }
  | { is: 'asking'; file: File; clash: Clash; earlier: MergeChoices }
  | { is: 'telling'; report: ImportReport }
  | { is: 'refused'; file: File; reason: string };

/** These outlast the home screen, so a question or a refusal waits there for someone who has gone elsewhere. */
const stage = shallowRef<Stage>({ is: 'idle' });
const report = shallowRef<ImportReport | null>(null);

function pathFor(choice: ConflictChoice): string {
  if (typeof choice === 'string') return `${bundleFile.id}/${choice}`;
  return `${bundleFile.id}/merge?here=${choice.here.join()}&file=${choice.file.join()}`;
}

const hasChanged = ({ result }: ImportReport) => result !== 'identical' && result !== 'up-to-date';

/** One file on its way in. `imported` is called only if something has changed. */
export function useImporting(imported: (report: ImportReport) => void) {
  const host = useHost();
  const notice = useNotice();
  const navigation = useNavigation();
  watch(report, (now) => now && imported(now));

  function finish(done?: ImportReport): void {
    stage.value = { is: 'idle' };
    if (done && hasChanged(done)) report.value = done;
  }

  const dismiss = () => finish(stage.value.is === 'telling' ? stage.value.report : undefined);

  async function offer(file: File, choice: ConflictChoice = noChoices): Promise<void> {
    const stop = new AbortController();
    stage.value = { is: 'checking', file, watched: true, stop };
    host.latest['import-progress'] = undefined;
    notice.clear();
    const from = navigation.hash;
    const reply =
      file.size > bundleFile.mostBytes
        ? refuseSize(bundleFile)
        : await send(pathFor(choice), file, { signal: stop.signal });
    if (stop.signal.aborted) return;
    const outcome = isRefusal(reply) ? reply : importResultSchema.parse(reply);
    if (isRefusal(outcome)) stage.value = { is: 'refused', file, reason: outcome.refused };
    else if (outcome.result === 'clash') {
      const earlier = typeof choice === 'string' ? noChoices : choice;
      stage.value = { is: 'asking', file, clash: outcome, earlier };
    } else {
      const hasMoreToSay = outcome.fromFile.length + outcome.notes.length > 0;
      if (hasMoreToSay) stage.value = { is: 'telling', report: outcome };
      else finish(outcome);
      if (!hasMoreToSay || navigation.hash !== from) notice.say(describeImport(outcome));
      return;
    }
    if (navigation.hash !== from) notice.say(`${file.name} is not imported. The home screen says why.`);
  }

  function stopWatching(): void {
    if (stage.value.is === 'checking') stage.value = { ...stage.value, watched: false };
  }

  function cancel(): void {
    if (stage.value.is === 'checking') stage.value.stop.abort();
    finish();
  }

  const progress = computed(() => host.latest['import-progress']);
  return { stage, progress, offer, dismiss, cancel, stopWatching };
}
