<script setup lang="ts">
import { computed, reactive } from 'vue';
import { count } from '../../../../engine/words';
import {
  type MergeChoices,
  type Clash,
  type ConflictChoice,
  type Side,
  sides,
} from '../../../../protocol/transfer';
import ModalDialog from '../../../kit/widgets/ModalDialog.vue';

const { clash, earlier } = defineProps<{ clash: Clash; earlier: MergeChoices }>();
const emit = defineEmits<{ settle: [choice: ConflictChoice]; close: [] }>();

const headings = { here: 'On this machine', file: 'In the file' };
/** Nothing is chosen beforehand, because only the club knows which way is right. */
const chosen = reactive(new Map<string, Side>());
const left = computed(() => clash.conflicts.length - chosen.size);

function merge(): void {
  const wonBy = (side: Side) => [
    ...earlier[side],
    ...[...chosen.keys()].filter((key) => chosen.get(key) === side),
  ];
  emit('settle', { here: wonBy('here'), file: wonBy('file') });
}
</script>

<template>
  <ModalDialog
    :title="`${count(clash.conflicts.length, 'thing')} went two ways`"
    :width="48"
    @close="emit('close')"
  >
    <p class="soft">
      Choose which to keep. Everything else in the two copies of “{{ clash.name }}” is merged, and nothing is
      lost.
    </p>
    <fieldset v-for="conflict in clash.conflicts" :key="conflict.key">
      <legend>{{ conflict.about }}</legend>
      <p>{{ conflict.cause }}</p>
      <div class="copies stretched-tiles">
        <label v-for="side in sides" :key="side" class="well">
          <input type="radio" :name="conflict.key" @change="chosen.set(conflict.key, side)" />
          <b>{{ headings[side] }}</b>
          <span>{{ conflict[side] }}</span>
        </label>
      </div>
    </fieldset>
    <template #actions>
      <button
        class="plain"
        title="Leave this machine's copy alone, and add the whole file beside it"
        @click="emit('settle', 'keep-both')"
      >
        Import as a separate copy
      </button>
      <button class="plain push" @click="emit('close')">Cancel</button>
      <button class="primary" :disabled="left > 0" @click="merge">
        {{ left > 0 && chosen.size > 0 ? `${left} still to choose` : 'Merge' }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
fieldset {
  min-width: 0;
  margin: 0;
  border: 0;
  padding: 0;
}
legend {
  padding: 0;
  font-size: var(--text-l);
  font-weight: bold;
}
.copies {
  --least-width: 14rem;
  margin-top: 0.4rem;
}
label {
  display: grid;
  grid-template-columns: auto 1fr;
  align-content: start;
  align-items: center;
  gap: 0.25rem 0.6rem;
  border: 1px solid var(--line);
  cursor: pointer;
}
label:has(:checked) {
  border-color: var(--brass);
}
span {
  grid-column: 2;
  white-space: pre-line;
}
</style>
