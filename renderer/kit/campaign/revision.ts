import { nextTick, type Ref, ref } from 'vue';
import { useCloned } from '@vueuse/core';
import type { LinkedKeys } from '../../../engine/edits';
import { copy } from '../../../engine/json';
import { useCampaignActions } from './campaign-screens';
import { useDraft } from '../drafts/draft';
import { whenResumed } from '../drafts/resuming';
import { useSaving } from '../drafts/saving';

interface Revising<Terms> {
  /** "Crews and points". */
  what: string;
  /** What the dialog edits, as the campaign now has it, and the number of its latest season. */
  saved(): Terms;
  season(): number;
  linkedKeys?: LinkedKeys;
  onSaved(): void;
}

const editor = 'campaign-terms';

/** Whether the dialog is open. It opens by itself to carry on a draft: its own, or that of an editor `within` it. */
export function useRevising(...within: string[]): Ref<boolean> {
  const isOpen = ref(false);
  whenResumed([editor, ...within], () => (isOpen.value = true));
  return isOpen;
}

/** A `form` for who takes part in the open campaign, and on what terms. It is saved as a `revise` amendment. */
export function useRevision<Terms extends object>({ season, onSaved, ...editing }: Revising<Terms>) {
  const { campaign, reload, amend } = useCampaignActions();
  const { id } = campaign();
  const form: Ref<Terms> = useCloned(editing.saved, { manual: true }).cloned;
  const draft = useDraft({
    ...editing,
    editor,
    value: form,
    subject: () => id,
    title: () => campaign().name,
  });
  let meantFor = season();
  let again = (): unknown => undefined;

  const saving = useSaving(draft, {
    async latest() {
      await reload();
      // The dialog's props follow the campaign.
      await nextTick();
      const now = season();
      if (now === meantFor) return { saved: editing.saved() };
      return {
        text: `Not saved: season ${now} is now the latest, and only that can be changed.`,
        actions: [{ label: `Save for season ${now}`, run: () => ((meantFor = now), again()) }],
      };
    },
    store: (terms) => amend({ do: 'revise', ...terms }),
  });

  async function save(terms: Terms): Promise<void> {
    const mine = copy(terms);
    again = () => save(mine);
    if (await saving.save(mine)) onSaved();
  }

  return { form, banner: draft.banner, save };
}
