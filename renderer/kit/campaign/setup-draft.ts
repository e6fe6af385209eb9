import { computed, inject, type InjectionKey, provide, type Ref, shallowRef } from 'vue';
import { assertDefined } from '../../../engine/refusal';
import { type DraftOf, useDraft } from '../drafts/draft';

interface NewCampaign {
  /** The campaign's name as typed, which may be empty. */
  name: Ref<string>;
  usualName(): string;
  kind(): string;
}

type SetupDraft = Pick<DraftOf<never>, 'banner'> & { settle(): void };

const key: InjectionKey<NewCampaign & { draft: Ref<SetupDraft | undefined> }> = Symbol('new campaign');

/** Called by the New campaign page. It returns the draft of whichever game's form the page is showing. */
export function provideSetupDraft(page: NewCampaign): Ref<SetupDraft | undefined> {
  const draft = shallowRef<SetupDraft>();
  provide(key, { ...page, draft });
  return draft;
}

/** Keeps a game's form for a new campaign as a draft, with the name that the page has for it. */
export function useSetupDraft<Roster, Terms>(roster: Ref<Roster>, terms: Ref<Terms>): void {
  const page = assertDefined(inject(key), 'a new campaign');
  const [kind, usualName] = [page.kind(), page.usualName()];
  page.draft.value = useDraft({
    editor: 'new-campaign',
    what: 'New campaign',
    place: `#/new-campaign/${kind}`,
    subject: () => kind,
    title: ({ name }) => name.trim() || usualName,
    value: computed({
      get: () => ({ name: page.name.value, roster: roster.value, terms: terms.value }),
      set(now) {
        [page.name.value, roster.value, terms.value] = [now.name, now.roster, now.terms];
      },
    }),
  });
}
