<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import { copy } from '../../../../engine/json';
import { isRefusal } from '../../../../engine/refusal';
import type { Options } from '../../rules/options';
import type { Plan } from '../../rules/season/plan';
import type { HouseRules } from '../../rules/wildlife/house-rules';
import { whenShelfDraftResumed } from '../../../../renderer/kit/drafts/shelf-draft';
import { labelOf } from '../../../../renderer/kit/game/labels';
import { useNotice } from '../../../../renderer/kit/connection/notice';
import type { Shelf } from '../../../../renderer/kit/connection/shelf';
import { valueOfField } from '../../../../renderer/kit/widgets/fields';
import FileButton from '../../../../renderer/kit/widgets/FileButton.vue';
import { asLastPlayed, type HouseChoice, useHouseChoice } from './choice';
import HouseRulesDialog from './HouseRulesDialog.vue';

/** In a season, `usual` is what its last game was played with. */
const { shelf, usual } = defineProps<{ shelf: Shelf<HouseRules>; usual?: Plan['usual'] }>();
const options = defineModel<Options>('options', { required: true });
const choice = defineModel<HouseChoice>({ required: true });

const notice = useNotice();
const { wanted, chosen, inForce, lastCopy, hasChanged, choose } = useHouseChoice(shelf, options, usual);
watch(inForce, (now) => (choice.value = now), { immediate: true });
const editing = shallowRef<{ rules: HouseRules; id?: string } | null>(null);
watch(editing, notice.moveOn);
whenShelfDraftResumed(shelf, (rules, id) => (editing.value = { rules, id }));

function edit(): void {
  const content = chosen.value?.content;
  if (content && !isRefusal(content)) editing.value = { rules: content, id: wanted.value };
  else
    editing.value = {
      rules: { name: '', hits: {}, creatures: [], encounters: {}, options: copy(options.value) },
    };
}

function use(id: string): void {
  choose(id);
  editing.value = null;
}

async function importFile(file: File): Promise<void> {
  const id = await shelf.importFile(file);
  if (!id) return;
  choose(id);
  if (chosen.value) notice.say(`"${chosen.value.name}" is imported, and chosen for this game.`);
}

async function remove(): Promise<void> {
  const item = shelf.items.value?.find(({ id }) => id === editing.value?.id);
  // Deleting leaves the options as they are, and so does undoing it.
  if (item) await shelf.remove(item, () => chosen.value ?? choose(item.id, false));
  if (item?.id === wanted.value) choose('');
  editing.value = null;
}
</script>

<template>
  <div class="row">
    <select
      class="fill"
      :value="choice.shelved?.id ?? (choice.house ? asLastPlayed : '')"
      aria-label="House rules"
      @change="choose(valueOfField($event))"
    >
      <option value="">No house rules</option>
      <option v-if="lastCopy" :value="asLastPlayed">{{ lastCopy.name }} (as last played)</option>
      <option v-for="item in shelf.items.value" :key="item.id" :value="item.id">
        {{ labelOf(item, shelf.items.value) }}
      </option>
    </select>
    <button
      type="button"
      :aria-label="chosen ? 'Edit the house rules' : 'Make some house rules'"
      @click="edit"
    >
      {{ chosen ? 'Edit' : 'Make some' }}
    </button>
    <FileButton class="plain" accept=".json" aria-label="Import house rules" @file="importFile"
      >Import</FileButton
    >
  </div>
  <p v-if="hasChanged" class="tone-big">
    “{{ usual?.house?.name }}” has been edited since the last game. The edit applies.
  </p>
  <Teleport to="body">
    <HouseRulesDialog
      v-if="editing"
      :id="editing.id"
      :rules="editing.rules"
      :shelf="shelf"
      @saved="use"
      @remove="remove"
      @close="editing = null"
    />
  </Teleport>
</template>
