<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import { copy } from '../../../engine/json';
import { isRefusal } from '../../../engine/refusal';
import type { Options } from '../../../rules/bog-a-ten/options';
import { type House, type HouseRules, houseRulesFormat } from '../../../rules/bog-a-ten/wildlife/house-rules';
import { useNotice } from '../../app/notice';
import { useShelf } from '../../app/shelf';
import { valueOfField } from '../../ui/fields';
import FileButton from '../../ui/FileButton.vue';
import HouseRulesDialog from './HouseRulesDialog.vue';

/** Choosing a set also sets its options, which can then be changed for this game. */
const house = defineModel<House | null>('house', { required: true });
const options = defineModel<Options>('options', { required: true });

const notice = useNotice();
const shelf = useShelf(houseRulesFormat);
const chosenId = ref('');
const chosen = computed(() => shelf.items.value?.find(({ id }) => id === chosenId.value));
const editing = shallowRef<{ rules: HouseRules; id?: string } | null>(null);
watch(editing, notice.moveOn);

function choose(id: string, withOptions = true): void {
  notice.moveOn();
  const content = shelf.items.value?.find((item) => item.id === id)?.content;
  if (isRefusal(content)) notice.refuse(content.refused);
  const { options: own, ...changes } = content && !isRefusal(content) ? content : { options: null };
  house.value = 'name' in changes ? changes : null;
  if (own && withOptions) options.value = own;
  chosenId.value = own ? id : '';
}

// A season starts from the rules of its last game: as they now are on the shelf, if they are still there.
watch(
  shelf.items,
  (items) => {
    const kept = house.value && !chosenId.value && items?.find(({ name }) => name === house.value?.name);
    if (kept) choose(kept.id, false);
  },
  { once: true },
);

function edit(): void {
  const content = chosen.value?.content;
  if (content && !isRefusal(content)) editing.value = { rules: content, id: chosenId.value };
  else
    editing.value = {
      rules: { name: '', hits: {}, creatures: [], encounters: {}, options: copy(options.value) },
    };
}

async function use(saved: Promise<string | null>): Promise<void> {
  const id = await saved;
  if (!id) return;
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
  const item = chosen.value;
  // Deleting leaves the options as they are, and so does undoing it.
  if (item) await shelf.remove(item, () => chosen.value ?? choose(item.id, false));
  choose('');
  editing.value = null;
}
</script>

<template>
  <div class="row">
    <select
      :value="chosenId || (house ? 'as-before' : '')"
      aria-label="House rules"
      @change="choose(valueOfField($event))"
    >
      <option value="">No house rules</option>
      <option v-if="house && !chosenId" value="as-before">{{ house.name }}</option>
      <option v-for="{ id, name } in shelf.items.value" :key="id" :value="id">{{ name }}</option>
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
  <Teleport to="body">
    <HouseRulesDialog
      v-if="editing"
      :rules="editing.rules"
      :saved="editing.id !== undefined"
      @save="(rules, asCopy) => use(shelf.save(rules, asCopy ? undefined : editing?.id))"
      @remove="remove"
      @close="editing = null"
    />
  </Teleport>
</template>

<style scoped>
select {
  flex: 1;
  width: 0;
}
</style>
