<script setup lang="ts">
import { maxCrews } from '../../rules/entrants';
import { openLimits, type Terms } from '../../rules/open/state';
import NumberStepper from '../../../../renderer/kit/widgets/NumberStepper.vue';
import OneOf from '../../../../renderer/kit/widgets/OneOf.vue';

defineProps<{ hasMap: boolean }>();
const terms = defineModel<Terms>({ required: true });
const set = (change: Partial<Terms>) => (terms.value = { ...terms.value, ...change });

const sources = [
  ['real', 'Real'],
  ['dealt', 'App deals'],
] as const;
</script>

<template>
  <label class="row">
    <input type="checkbox" :checked="terms.asksFirst" @change="set({ asksFirst: !terms.asksFirst })" />
    <span>Newcomers need letting in <small class="soft">you see each name before the room does</small></span>
  </label>
  <div class="row">
    <label class="row">
      <input type="checkbox" :checked="terms.timed" @change="set({ timed: !terms.timed })" />
      <span>Seconds to answer <small class="soft">then a crew is passed over</small></span>
    </label>
    <NumberStepper
      v-if="terms.timed"
      class="push"
      label="Seconds"
      v-bind="openLimits.seconds"
      :model-value="terms.seconds"
      @update:model-value="set({ seconds: $event })"
    />
  </div>
  <div v-if="hasMap" class="row">
    <span>Bots <small class="soft">keep it lively, and give way to people</small></span>
    <NumberStepper
      class="push"
      label="Bots"
      :most="maxCrews"
      :model-value="terms.bots"
      @update:model-value="set({ bots: $event })"
    />
  </div>
  <div class="row">
    Newcomers’ cards
    <OneOf
      class="push"
      label="Newcomers’ cards"
      :options="sources"
      :model-value="terms.cards"
      @update:model-value="set({ cards: $event })"
    />
  </div>
</template>
