import { onScopeDispose, ref, type Ref, watchEffect } from 'vue';
import { assertDefined } from '../../../engine/refusal';
import type { PrintJob } from '../../../protocol/desktop';
import { useNotice } from '../../kit/connection/notice';
import { sizeOf } from '../../kit/print/paper';

/** Sends the page's sheets to a printer or a file. The job is null while there are none. */
export function useOutput(job: Readonly<Ref<PrintJob | null>>) {
  const notice = useNotice();
  const busy = ref(false);

  // The content security policy forbids a style element, but allows a constructed sheet.
  const styles = assertDefined(document.styleSheets[0], 'the style sheet');
  const title = document.title;
  watchEffect((onCleanup) => {
    if (!job.value) return;
    const { width, height } = sizeOf(job.value.paper, job.value.landscape);
    const at = styles.insertRule(`@page { size: ${width}mm ${height}mm; margin: 0 }`, styles.cssRules.length);
    onCleanup(() => styles.deleteRule(at));
    // A browser names its PDF after this.
    document.title = job.value.name;
  });
  onScopeDispose(() => (document.title = title));

  async function send(to: 'printer' | 'pdf'): Promise<void> {
    if (!job.value || busy.value) return;
    if (!window.turncard) return window.print();
    busy.value = true;
    const outcome = await window.turncard.print(to, job.value).finally(() => (busy.value = false));
    if (outcome.is === 'saved') notice.say(`Saved as ${outcome.file}.`);
    if (outcome.is === 'failed') notice.refuse(outcome.why);
  }

  return { busy, send };
}
