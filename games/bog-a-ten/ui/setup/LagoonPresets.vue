<script setup lang="ts">
import { computed } from 'vue';
import { type Options, optionsSchema, presets } from '../../rules/options';
import PresetCards from '../../../../renderer/kit/widgets/PresetCards.vue';

const options = defineModel<Options>({ required: true });

const cards = [
  { id: 'club-night', about: 'A gamble nearly every turn, and a lost crew is soon back in the race.' },
  { id: 'classic', about: 'The published game. Set your course, and see what the cards bring.' },
  { id: 'short-evening', about: 'Classic, with the temple crossed in two turns instead of ten.' },
  { id: 'everything', about: 'Classic, with more creatures, jokers, and crews that rob one another.' },
] as const;
const named = cards.map((card) => ({ ...card, name: presets[card.id].name }));

/** A preset sets only what the presets differ in, so that choosing one undoes no other choice. */
const varied = optionsSchema
  .keyof()
  .options.filter((name) =>
    cards.some(({ id }) => presets[id].options[name] !== presets.classic.options[name]),
  );

const preset = computed({
  get: () =>
    cards.find(({ id }) => varied.every((name) => presets[id].options[name] === options.value[name]))?.id,
  set(id) {
    if (!id) return;
    const own = Object.fromEntries(varied.map((name) => [name, presets[id].options[name]]));
    options.value = { ...options.value, ...own };
  },
});
</script>

<template>
  <PresetCards v-model="preset" class="lagoon-presets" :presets="named" />
</template>

<style scoped>
.lagoon-presets {
  --least-card: 15rem;
}
</style>
