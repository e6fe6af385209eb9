import { computed, ref, shallowRef, watch } from 'vue';
import type { Drawing } from '../../../../rules/bog-a-ten/lagoons/format';
import { useNotice } from '../../../app/notice';
import type { LagoonShelf } from '../collection';
import { keepDraft, type Work } from './draft';
import type { Editor } from './editor';

export function useSaving(work: Work, { drawing }: Editor, shelf: LagoonShelf) {
  const notice = useNotice();
  const id = ref(work.id);
  /** What there would be no harm in going back to. */
  const safe = shallowRef<Drawing | null>(work.recovered ? null : work.drawing);
  const unsaved = computed(() => drawing.value !== safe.value);
  const busy = ref(false);
  let warned = false;

  watch([drawing, unsaved, id], () => {
    if (keepDraft(unsaved.value ? { drawing: drawing.value, id: id.value } : null) || warned) return;
    warned = true;
    notice.say('This browser cannot hold unsaved work through a reload. Save often.');
  });

  /** Gives its id on the shelf, or null if it was not saved. */
  async function save(): Promise<string | null> {
    if (busy.value) return null;
    busy.value = true;
    const sent = drawing.value;
    // One that has been deleted meanwhile is saved as a new one.
    const isGone = shelf.items.value?.every((item) => item.id !== id.value);
    const kept = await shelf.save(sent, isGone ? undefined : id.value).finally(() => (busy.value = false));
    if (kept) [id.value, safe.value] = [kept, sent];
    return kept;
  }

  const status = computed(() => {
    if (busy.value) return 'Saving…';
    if (unsaved.value) return 'Unsaved changes';
    return id.value ? 'Saved' : '';
  });

  return { unsaved, busy, status, save };
}
