<script setup lang="ts">
import { computed } from 'vue';
import { type Options, presets } from '../../rules/options';
import LagoonPresets from './LagoonPresets.vue';
import MoreOptions from './MoreOptions.vue';
import OurOptions from './OurOptions.vue';

/** The presets and every option, in one column. */
const given = defineModel<Options>({ required: true });

/** A draft that an earlier release kept lacks the later options. */
const options = computed({
  get: () => ({ ...presets.classic.options, ...given.value }),
  set: (chosen) => (given.value = chosen),
});
</script>

<template>
  <LagoonPresets v-model="options" />
  <OurOptions v-model="options" />
  <MoreOptions v-model="options" />
</template>
