<script setup lang="ts">
import type { Options } from '../../rules/options';
import LagoonPresets from './LagoonPresets.vue';
import MoreOptions from './MoreOptions.vue';
import OurOptions from './OurOptions.vue';

/** The presets and every option, in one column. */
const options = defineModel<Options>({ required: true });
</script>

<template>
  <LagoonPresets v-model="options" />
  <OurOptions v-model="options" />
  <MoreOptions v-model="options" />
</template>
