<script setup lang="ts">
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue';
import { copy } from '../../../../engine/json';
import { isRefusal } from '../../../../engine/refusal';
import { type HouseRules, houseRulesFormat } from '../../rules/wildlife/house-rules';
import DraftBanner from '../../../../renderer/kit/drafts/DraftBanner.vue';
import { useShelfDraft } from '../../../../renderer/kit/drafts/shelf-draft';
import { useNotice } from '../../../../renderer/kit/connection/notice';
import { exportFile, type Shelf } from '../../../../renderer/kit/connection/shelf';
import ModalDialog from '../../../../renderer/kit/widgets/ModalDialog.vue';
import OneOf from '../../../../renderer/kit/widgets/OneOf.vue';
import RuleOptions from '../setup/RuleOptions.vue';
import CreatureList from './CreatureList.vue';
import EncounterGrid from './EncounterGrid.vue';
import { mistakesIn } from './mistakes';
import TrialDialog from './TrialDialog.vue';

const { rules, shelf, id } = defineProps<{ rules: HouseRules; shelf: Shelf<HouseRules>; id?: string }>();
const emit = defineEmits<{ saved: [id: string]; remove: []; close: [] }>();

const notice = useNotice();
const place = '#/new/bog-a-ten';
const draft = ref(copy(rules));
const { banner, ...saving } = useShelfDraft(shelf, { value: draft, id, what: 'House rules', place });
const pages = [
  ['encounters', 'Encounter table'],
  ['creatures', 'Creatures'],
  ['options', 'Options'],
] as const;
const page = ref<(typeof pages)[number][0]>('encounters');
const trying = shallowRef<HouseRules | null>(null);
const usualName = 'Our house rules';

const checked = computed(() => {
  const name = draft.value.name.trim() || usualName;
  return houseRulesFormat.read({ ...copy(draft.value), name }, houseRulesFormat.version);
});

const sheet = useTemplateRef('sheet');
/** Fields are marked only once a save has been refused, and not while they are first being typed. */
const marking = ref(false);
const mistakes = computed(() => mistakesIn(draft.value));

async function pointOut(text: string): Promise<void> {
  notice.refuse(text);
  [page.value, marking.value] = ['creatures', true];
  await nextTick();
  sheet.value?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
}

function whenValid(act: (valid: HouseRules) => void): void {
  if (mistakes.value[0]) void pointOut(mistakes.value[0].text);
  else if (isRefusal(checked.value)) notice.refuse(checked.value.refused);
  else act(checked.value);
}

function save(asCopy: boolean): void {
  whenValid((valid) => {
    const name = asCopy && valid.name === rules.name ? `${valid.name.slice(0, 53)} (copy)` : valid.name;
    void saving.save({ ...valid, name }, (kept) => emit('saved', kept), asCopy);
  });
}

function remove(): void {
  saving.settle();
  emit('remove');
}
</script>

<template>
  <ModalDialog title="House rules" :width="72" @close="emit('close')">
    <template #banner><DraftBanner :banner="banner" /></template>
    <div class="row">
      <input
        v-model="draft.name"
        class="name"
        aria-label="Name of the house rules"
        maxlength="60"
        :placeholder="usualName"
      />
      <OneOf v-model="page" class="push" label="Page" :options="pages" />
    </div>
    <div ref="sheet" class="page">
      <EncounterGrid v-if="page === 'encounters'" v-model="draft" />
      <CreatureList v-else-if="page === 'creatures'" v-model="draft" :mistakes="marking ? mistakes : []" />
      <div v-else class="stack options"><RuleOptions v-model="draft.options" /></div>
    </div>
    <TrialDialog v-if="trying" :rules="trying" @close="trying = null" />
    <template #actions>
      <button v-if="id" class="plain" @click="remove">Delete</button>
      <button class="plain" @click="whenValid((valid) => exportFile(houseRulesFormat, valid))">Export</button>
      <button @click="whenValid((valid) => (trying = valid))">Try these house rules</button>
      <span class="soft push">A game keeps the rules that it began with.</span>
      <button v-if="id" @click="save(true)">Save as a copy</button>
      <button class="primary" @click="save(false)">Save and use</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.name {
  width: 22rem;
  font: 1.15rem var(--display);
}

.page {
  height: min(30.5rem, 64vh);
  overflow-y: auto;
}

.options {
  gap: 0.5rem;
  padding-right: 0.5rem;
}
.options > :deep(.row) {
  max-width: 34rem;
}
</style>
