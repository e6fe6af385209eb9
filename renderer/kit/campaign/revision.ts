import { nextTick, type Ref } from 'vue';
import type { LinkedKeys } from '../../../engine/edits';
import { copy } from '../../../engine/json';
import { useCampaignActions } from './campaign-screens';
import { useDraft } from '../drafts/draft';
import { whenResumed } from '../drafts/resuming';
import { useSaving } from '../drafts/saving';

interface Revising<Terms> {
  /** "Crews and points". */
  what: string;
  /** What the dialog shows and changes. */
  value: Ref<Terms>;
  /** The same as the campaign now has it, and the number of its latest season. */
  saved(): Terms;
  season(): number;
  linkedKeys?: LinkedKeys;
  onSaved(): void;
}

const editor = 'campaign-terms';

/** For the campaign's page, which opens the dialog. */
export const whenRevisionResumed = (open: () => void, ...within: string[]): void =>
  whenResumed([editor, ...within], open);

/** The draft of changes to who takes part in the open campaign, and on what terms. The fields are those of a `revise`. */
export function useRevision<Terms extends object>({
  what,
  value,
  saved,
  season,
  linkedKeys,
  onSaved,
}: Revising<Terms>) {
  const { campaign, reload, amend } = useCampaignActions();
  const { id } = campaign();
  const draft = useDraft({
    editor,
    what,
    value,
    saved,
    linkedKeys,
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
      if (now === meantFor) return { saved: saved() };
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

  return { banner: draft.banner, save };
}
