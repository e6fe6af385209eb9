import { useEventListener } from '@vueuse/core';
import { computed, onBeforeUnmount, type Ref, shallowRef, watch } from 'vue';
import { type LinkedKeys, mergeEdits } from '../../../engine/edits';
import { copy, same } from '../../../engine/json';
import type { Draft, DraftCard, DraftRevision } from '../../../protocol/drafts';
import { useHost } from '../connection/host';
import { useNotice } from '../connection/notice';
import { fetchDraft, flushDrafts, listDrafts, sendDraftsAtOnce, writeDraft } from './outbox';
import { claim, noteOpen } from './resuming';

export interface Editing<Content> extends Pick<DraftCard, 'editor' | 'what'> {
  subject(): string;
  title(content: Content): string;
  /** The address of the editor's page, if that is not the page that is showing. */
  place?: string;
  /** What the editor shows and changes. It starts as what is saved. */
  value: Ref<Content>;
  /** What is saved now, if that can have changed since the editor opened. */
  saved?(): Content | undefined;
  linkedKeys?: LinkedKeys;
}

/** What an editor says above its content, with the ways to go on. */
export interface Banner {
  text: string;
  isWarning?: boolean;
  actions: { label: string; run(): unknown }[];
}

/** Keeps what an editor holds in the database until it is saved, and brings it back when the editor next opens. */
export function useDraft<Content>(editing: Editing<Content>) {
  const { editor, what, value, place = location.hash } = editing;
  const host = useHost();
  const notice = useNotice();
  const key = Symbol(editor);
  let name = crypto.randomUUID();
  /** A copy that follows every field, however deep. */
  const content = computed(() => copy(value.value));
  const first = content.value;
  const base = shallowRef(first);
  const isUnsaved = computed(() => !same(content.value, base.value));
  const banner = shallowRef<Banner | null>(null);
  /** The stored draft that has what the editor shows: the one that was restored, until the first change. */
  let stored: Draft<Content> | null = null;
  let revision = 0;
  let isOpen = true;
  let lastRefusal: string | undefined;

  async function write(keep: Draft<Content> | null, drop: DraftRevision[]): Promise<void> {
    stored = keep;
    noteOpen(key, isOpen ? (keep?.card ?? null) : null);
    const refusal = await writeDraft(name, { keep: keep ?? undefined, drop });
    if (refusal && refusal.refused !== lastRefusal && host.link.is === 'up') notice.refuse(refusal.refused);
    lastRefusal = refusal?.refused;
  }

  function keep(): void {
    const now = { content: content.value, base: base.value };
    if (!isUnsaved.value) return void (stored && write(null, [stored.card]));
    if (stored && same([stored.content, stored.base], [now.content, now.base])) return;
    const title = editing.title(now.content);
    const card = { name, revision: ++revision, editor, subject: editing.subject(), title, what, place };
    const continued = stored && stored.card.name !== name ? [stored.card] : [];
    void write({ ...now, card: { ...card, editedAt: new Date().toISOString() } }, continued);
  }
  watch([content, base], keep);

  /** Shows a banner until the next edit, which its buttons would overwrite. */
  function offer(brief: Banner): void {
    banner.value = brief;
    watch(content, () => banner.value === brief && (banner.value = null), { once: true });
  }

  watch(
    () => host.link.is,
    (link) => link === 'up' && flushDrafts(),
  );

  function show(now: Content, from: Content): void {
    base.value = from;
    value.value = copy(now);
  }

  /** Two windows can each leave a draft of one thing. */
  const offerOther = ([next, ...rest]: DraftCard[]): Banner['actions'] =>
    next ? [{ label: 'Open the other draft', run: () => restore(next, rest) }] : [];

  function discard(others: DraftCard[]): void {
    const [was, from] = [content.value, base.value];
    const saved = editing.saved?.() ?? first;
    show(saved, saved);
    const undo = { label: 'Undo', run: () => show(was, from) };
    offer({ text: 'The draft is discarded.', actions: [undo, ...offerOther(others)] });
  }

  /** Loads a stored draft into the editor. Any draft that was showing stays stored, and is offered as another. */
  async function restore(card: DraftCard, others: DraftCard[]): Promise<void> {
    const before = content.value;
    const draft = await fetchDraft<Content>(card);
    if (!draft || !isOpen || before !== content.value) return;
    const all = stored ? [...others, stored.card] : others;
    if (stored?.card.name === name) [name, revision] = [crypto.randomUUID(), 0];
    stored = draft;
    noteOpen(key, draft.card);
    // Changes that were saved since the draft began are merged in, unless they collide with the draft's.
    const saved = editing.saved?.() ?? draft.base;
    const { merged, collisions } = mergeEdits([draft.base, draft.content, saved], 'mine', editing.linkedKeys);
    if (collisions.length === 0) show(merged, saved);
    else show(draft.content, draft.base);
    if (!isUnsaved.value) return;
    banner.value = {
      text: 'Your unsaved draft is restored.',
      actions: [{ label: 'Discard it', run: () => discard(all) }, ...offerOther(all)],
    };
  }

  async function lookForDrafts(): Promise<void> {
    const isOwn = (card: DraftCard) => card.editor === editor && card.subject === editing.subject();
    const wanted = claim(isOwn);
    const cards = (await listDrafts()).filter((card) => isOwn(card) && card.name !== name);
    const card = cards.find((each) => each.name === wanted?.name) ?? cards[0];
    if (!card) return;
    const open = () =>
      restore(
        card,
        cards.filter((each) => each !== card),
      );
    if (!isUnsaved.value) await open();
    // What was typed meanwhile is not overwritten.
    if (isUnsaved.value)
      banner.value ??= {
        text: 'There is an earlier draft of this.',
        actions: [{ label: 'Open it', run: open }],
      };
  }
  void lookForDrafts();

  /** Stores the draft as the editor closes. Some fields report their edit only when they lose the focus. */
  function keepLastEdit(): void {
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    keep();
    // It is written again, because another window may have discarded it or taken it over.
    if (stored?.card.name === name) void write(stored, []);
  }
  useEventListener('pagehide', () => (keepLastEdit(), sendDraftsAtOnce()));
  onBeforeUnmount(() => {
    isOpen = false;
    keepLastEdit();
    noteOpen(key, null);
    // A refusal may be the reason why the editor has closed, or say that the draft is not kept.
    if (isUnsaved.value && !lastRefusal && !notice.current?.refused)
      notice.say(`"${editing.title(content.value)}" is not saved yet. It is kept as a draft.`);
  });

  /** Called after a save. The draft is deleted, unless the editor `now` holds more than was saved. */
  function settle(saved = content.value, now = saved): void {
    show(now, saved);
    banner.value = null;
    keep();
  }

  return { linkedKeys: editing.linkedKeys, content, base, isUnsaved, banner, offer, show, settle };
}

export type DraftOf<Content> = ReturnType<typeof useDraft<Content>>;
