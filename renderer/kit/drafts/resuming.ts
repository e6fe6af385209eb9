import { onMounted, shallowRef, watch } from 'vue';
import type { Draft, DraftCard } from '../../../protocol/drafts';
import { fetchDraft } from './outbox';
import { readStoredList, writeStoredList } from './window-storage';

/** The drafts whose editors are to open by themselves: those that were open before a reload, or one that was asked for. */
const wanted = shallowRef(readStoredList<DraftCard>('open-drafts'));
const open = new Map<symbol, DraftCard>();

export const resume = (card: DraftCard): void => void (wanted.value = [card]);

/** Records which draft an editor has open, to reopen it after a reload. Null when it has closed or holds nothing unsaved. */
export function noteOpen(editor: symbol, card: DraftCard | null): void {
  if (card) open.set(editor, card);
  else open.delete(editor);
  writeStoredList('open-drafts', [...open.values()]);
}

/** The draft that an editor has been opened for, if any. It is then no longer wanted. */
export function claim(isOwn: (card: DraftCard) => boolean): DraftCard | undefined {
  const card = wanted.value.find(isOwn);
  if (card) wanted.value = wanted.value.filter((each) => each !== card);
  return card;
}

/** Calls `openFor` when a draft of one of these `editors` is to be reopened. It waits to be mounted, so an inner dialog opens on top. */
export function whenResumed(editors: string[], openFor: (card: DraftCard) => unknown): void {
  onMounted(() =>
    watch(
      () => wanted.value.find(({ editor, place }) => editors.includes(editor) && place === location.hash),
      (card) => card && openFor(card),
      { immediate: true },
    ),
  );
}

/** Like `whenResumed`, for an editor that must be opened on the content that the draft began from. */
export function whenResumedFrom<Content>(editor: string, openFor: (draft: Draft<Content>) => void): void {
  watch(
    () => wanted.value.find((card) => card.editor === editor),
    async (card) => {
      const draft = card && (await fetchDraft<Content>(card));
      if (draft) openFor(draft);
      else claim((each) => each === card);
    },
    { immediate: true },
  );
}
