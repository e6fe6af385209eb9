import { ref } from 'vue';
import { mergeEdits } from '../../../engine/edits';
import { same } from '../../../engine/json';
import { listed } from '../../../engine/words';
import { useNotice } from '../connection/notice';
import type { Banner, DraftOf } from './draft';

export interface Destination<Content> {
  /** What is saved at this moment. Null if there is nothing to save over, and a banner if the user must decide first. */
  latest(): Promise<{ saved: Content | null } | Banner>;
  /** The host refuses it if what `latest` gave is out of date already. */
  store(content: Content): Promise<boolean>;
}

/** Saves a draft together with whatever another window has saved meanwhile. Where the two collide, the user chooses. */
export function useSaving<Content>(draft: DraftOf<Content>, { latest, store }: Destination<Content>) {
  const notice = useNotice();
  const { linkedKeys } = draft;
  const isSaving = ref(false);

  function askAbout(collisions: string[], mine: Content, theirs: Content): void {
    const settleFor = (winner: 'mine' | 'theirs') => () => {
      draft.show(mergeEdits([draft.base.value, mine, theirs], winner, linkedKeys).merged, theirs);
      draft.banner.value = {
        text: 'Both sets of changes are here now. Look them over, and save.',
        actions: [],
      };
    };
    const named = collisions.length > 3 ? [...collisions.slice(0, 2), 'more'] : collisions;
    draft.offer({
      text: `Not saved: another window has also changed ${listed(named)}.`,
      isWarning: true,
      actions: [
        { label: 'Keep mine', run: settleFor('mine') },
        { label: 'Take theirs', run: settleFor('theirs') },
      ],
    });
  }

  async function saveNow(mine: Content): Promise<boolean> {
    const shown = draft.content.value;
    const found = await latest();
    if ('actions' in found) {
      draft.offer({ ...found, isWarning: true });
      return false;
    }
    const theirs = found.saved ?? draft.base.value;
    const { merged, collisions } = mergeEdits([draft.base.value, mine, theirs], 'mine', linkedKeys);
    if (collisions.length > 0) askAbout(collisions, mine, theirs);
    if (collisions.length > 0 || !(await store(merged))) return false;
    // The editing may have gone on while the host was storing it.
    draft.settle(merged, mergeEdits([shown, draft.content.value, merged], 'mine', linkedKeys).merged);
    if (!same(merged, mine)) notice.say('It is saved, together with the changes from another window.');
    return true;
  }

  /** `mine` is what the editor holds, tidied for saving. False if it was not saved, and then the user has been told why. */
  async function save(mine: Content): Promise<boolean> {
    if (isSaving.value) return false;
    isSaving.value = true;
    return saveNow(mine).finally(() => (isSaving.value = false));
  }

  return { isSaving, save };
}
