<script setup lang="ts">
import { computed } from 'vue';
import { presets, presetSchema } from '../../rules/presets';
import type { Options } from '../../rules/setup';
import PresetCards from '../../../../renderer/kit/widgets/PresetCards.vue';
import { minutesFor, roughly } from './bout-length';
import { useBoutOptions, withPreset } from './bout-options';

const options = defineModel<Options>({ required: true });
const { preset } = useBoutOptions(options);

const cards = computed(() =>
  presetSchema.options.map((id) => ({
    id,
    name: presets[id].name,
    about: presets[id].about,
    aside: `An estimated ${roughly(minutesFor(withPreset(options.value, id)))}`,
  })),
);
</script>

<template>
  <PresetCards v-model="preset" :presets="cards" />
</template>
