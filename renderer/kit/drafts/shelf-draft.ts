import { ref } from 'vue';
import { isRefusal } from '../../../engine/refusal';
import type { Shelf } from '../connection/shelf';
import { type Editing, useDraft } from './draft';
import { whenResumedFrom } from './resuming';
import { useSaving } from './saving';

/** Something that has never been saved is known by the name that it began with. */
const unsavedMark = 'new/';
export const subjectOfNew = (name: string): string => unsavedMark + name;

interface ShelfEditing<Content> extends Pick<Editing<Content>, 'value' | 'what' | 'place' | 'linkedKeys'> {
  /** Its id on the shelf, if it has been saved. */
  id?: string;
}

/** The draft of something for the shelf, and the way to save it. */
export function useShelfDraft<Content>(shelf: Shelf<Content>, editing: ShelfEditing<Content>) {
  const { format } = shelf;
  const id = ref(editing.id);
  const firstName = format.nameOf(editing.value.value);
  const item = () => shelf.items.value?.find((each) => each.id === id.value);
  function saved(): Content | undefined {
    const content = item()?.content;
    return isRefusal(content) ? undefined : content;
  }
  const draft = useDraft({
    ...editing,
    editor: format.id,
    subject: () => id.value ?? subjectOfNew(firstName),
    title: (content) => format.nameOf(content).trim() || editing.what,
    saved,
  });

  let isNew = false;
  let again = (): unknown => undefined;
  const saving = useSaving(draft, {
    async latest() {
      if (isNew) return { saved: null };
      await shelf.reload();
      if (item()) return { saved: saved() ?? null };
      return {
        text: 'Not saved: it has been deleted meanwhile.',
        actions: [{ label: 'Save it as a new one', run: again }],
      };
    },
    async store(content) {
      const kept = await shelf.save(content, isNew ? undefined : item());
      if (kept) id.value = kept;
      return kept !== null;
    },
  });

  /** `then` is given its id once it is saved, which may be only after the user has answered the banner. */
  async function save(mine: Content, then?: (id: string) => void, asNew = false): Promise<void> {
    if (saving.isSaving.value) return;
    isNew = asNew || id.value === undefined;
    again = () => save(mine, then, true);
    if ((await saving.save(mine)) && id.value) then?.(id.value);
  }

  return { ...draft, id, isSaving: saving.isSaving, save };
}

/** Opens the editor for a draft that is to be carried on. */
export function whenShelfDraftResumed<Content>(
  shelf: Shelf<Content>,
  open: (content: Content, id?: string) => void,
): void {
  whenResumedFrom<Content>(shelf.format.id, ({ base, card: { subject } }) =>
    open(base, subject.startsWith(unsavedMark) ? undefined : subject),
  );
}
