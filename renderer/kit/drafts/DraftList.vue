<script setup lang="ts">
import { shallowRef } from 'vue';
import type { Draft, DraftCard } from '../../../protocol/drafts';
import { dayAndTime } from '../widgets/dates';
import { useRefresh } from '../connection/refresh';
import { useNotice } from '../connection/notice';
import { discardDraft, fetchDraft, listDrafts, writeDraft } from './outbox';
import { resume } from './resuming';

/** Lists unsaved drafts: all of them, or only those of one `editor` that is on this page. */
const { editor } = defineProps<{ editor?: string }>();
const notice = useNotice();
const cards = shallowRef<DraftCard[]>([]);
/** The last to be discarded, for as long as that can be undone. */
const discarded = shallowRef<Draft | null>(null);
const reload = useRefresh(async () => {
  cards.value = (await listDrafts()).filter((card) => !editor || card.editor === editor);
});

function carryOn(card: DraftCard): void {
  if (!editor) location.hash = card.place;
  resume(card);
}

async function discard(card: DraftCard): Promise<void> {
  const draft = await fetchDraft(card);
  const refusal = await discardDraft(card);
  if (refusal) notice.refuse(refusal.refused);
  discarded.value = draft;
  await reload();
}

async function undo(keep: Draft): Promise<void> {
  discarded.value = null;
  const refusal = await writeDraft(keep.card.name, { keep, drop: [] });
  if (refusal) notice.refuse(refusal.refused);
  await reload();
}
</script>

<template>
  <ul v-if="cards.length > 0 || discarded" class="bare-list drafts" aria-label="Drafts">
    <li v-for="card in cards" :key="card.name" class="row">
      <b class="tone-big rigid">Not saved</b>
      <b class="one-line"
        ><bdi>{{ card.title }}</bdi></b
      >
      <span class="soft one-line">{{ card.what }}, {{ dayAndTime(card.editedAt) }}</span>
      <button type="button" class="plain soft push rigid" @click="discard(card)">Discard</button>
      <button class="rigid" type="button" @click="carryOn(card)">Open the draft</button>
    </li>
    <li v-if="discarded" class="row">
      <span class="one-line" role="status">The draft of "{{ discarded.card.title }}" is discarded.</span>
      <button type="button" class="push rigid" @click="undo(discarded)">Undo</button>
    </li>
  </ul>
</template>

<style scoped>
.drafts {
  border-left: 3px solid var(--brass);
  border-radius: var(--radius);
  padding: 0.2rem 0.5rem 0.2rem 0.9rem;
  background: var(--raised);
}
li {
  padding-block: 0.15rem;
}
button {
  padding-block: 0.2em;
}
</style>
