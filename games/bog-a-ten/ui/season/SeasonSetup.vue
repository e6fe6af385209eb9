<script setup lang="ts">
import { nextTick, onMounted, ref, shallowRef, useTemplateRef } from 'vue';
import type { Beginning } from '../../rules/season';
import { mostRegulars, type Terms, usualPoints } from '../../rules/season/plan';
import type { Entrant } from '../../rules/entrants';
import { useSetupDraft } from '../../../../renderer/kit/campaign/setup-draft';
import SetupColumns from '../../../../renderer/kit/campaign/SetupColumns.vue';
import { named, nextEntrant } from '../setup/choices';
import EntrantRow from '../setup/EntrantRow.vue';
import TermsFields from './TermsFields.vue';

const emit = defineEmits<{ begin: [choices: Beginning] }>();
const crews = ref<Entrant[]>([]);
const terms = shallowRef<Terms>({ points: usualPoints, length: 6, veterans: false });
const list = useTemplateRef('list');

const add = () => crews.value.push(nextEntrant(crews.value.map(({ colour }) => colour)));
add();
add();
useSetupDraft(crews, terms);

/** Enter after the last name adds a row for another. */
async function focusName(i: number): Promise<void> {
  if (i === crews.value.length && i < mostRegulars) add();
  await nextTick();
  list.value?.querySelectorAll<HTMLElement>('.crew-name')[i]?.focus();
}
onMounted(() => focusName(0));

/** A row that was left empty is nobody, unless it is a bot. */
const begin = () =>
  emit('begin', {
    crews: crews.value.filter(({ name, player }) => name.trim() || player !== 'person').map(named),
    terms: terms.value,
  });
</script>

<template>
  <SetupColumns action="Begin the season" @begin="begin">
    <h2>Crews</h2>
    <p class="soft">Each player keeps a crew. Anyone can miss a night, and others can join later.</p>
    <div ref="list" class="stack crews">
      <EntrantRow
        v-for="(crew, i) in crews"
        :key="i"
        :model-value="crew"
        :who="`crew ${i + 1}`"
        unnamed="Name"
        @update:model-value="crews[i] = $event"
        @named="focusName(i + 1)"
        @remove="crews.splice(i, 1)"
      />
    </div>
    <p><button v-if="crews.length < mostRegulars" @click="focusName(crews.length)">+ Add a crew</button></p>
    <template #terms>
      <h2>Season</h2>
      <TermsFields v-model="terms" />
    </template>
  </SetupColumns>
</template>

<style scoped>
.crews {
  gap: 0.55rem;
}
</style>
