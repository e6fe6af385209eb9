<script setup lang="ts">
import { computed, nextTick, onMounted, ref, shallowRef, useTemplateRef } from 'vue';
import type { Beginning } from '../../rules/season';
import { mostRegulars, type Terms, usualPoints } from '../../rules/season/plan';
import type { Entrant } from '../../rules/entrants';
import { usualNights } from '../../rules/expedition/points';
import { useSetupDraft } from '../../../../renderer/kit/campaign/setup-draft';
import SetupColumns from '../../../../renderer/kit/campaign/SetupColumns.vue';
import PresetCards from '../../../../renderer/kit/widgets/PresetCards.vue';
import { named, nextEntrant } from '../setup/choices';
import EntrantRow from '../setup/EntrantRow.vue';
import TermsFields from './TermsFields.vue';

const emit = defineEmits<{ begin: [choices: Beginning] }>();
const crews = ref<Entrant[]>([]);
const terms = shallowRef<Terms & { isExpedition?: boolean }>({
  points: usualPoints,
  length: usualNights,
  veterans: false,
  isExpedition: true,
});

const kinds = [
  {
    id: 'expedition',
    name: 'An expedition',
    about:
      'Crews keep their men and their launch, shop in port, and vote on where to sail. Every night has a twist.',
  },
  { id: 'plain', name: 'A plain season', about: 'A table of points. Every game starts afresh.' },
] as const;
const kind = computed({
  get: () => (terms.value.isExpedition ? 'expedition' : 'plain'),
  set(id) {
    const { length } = terms.value;
    terms.value =
      id === 'expedition'
        ? { ...terms.value, isExpedition: true, length: length ?? usualNights, veterans: false }
        : { ...terms.value, isExpedition: false };
  },
});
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
function begin(): void {
  const { isExpedition, ...chosen } = terms.value;
  emit('begin', {
    crews: crews.value.filter(({ name, player }) => name.trim() || player !== 'person').map(named),
    terms: chosen,
    ...(isExpedition && { expedition: { seed: crypto.randomUUID() } }),
  });
}
</script>

<template>
  <SetupColumns :action="`Begin the ${terms.isExpedition ? 'expedition' : 'season'}`" @begin="begin">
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
      <PresetCards v-model="kind" label="Kind of season" :presets="kinds" />
      <TermsFields v-model="terms" :is-expedition="kind === 'expedition'" />
    </template>
  </SetupColumns>
</template>

<style scoped>
.crews {
  gap: 0.55rem;
}
</style>
