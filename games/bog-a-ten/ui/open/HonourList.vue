<script setup lang="ts">
import { count } from '../../../../engine/words';
import { placeOnRoll } from '../../rules/open/roll';
import type { Honour, OpenTable } from '../../rules/open/state';
import { crewColours } from '../model/look';

/** Some lines of the roll of honour. The slot ends each of them. */
defineProps<{ table: OpenTable; honours: readonly Honour[]; label: string }>();
</script>

<template>
  <ol class="bare-list" :aria-label="label">
    <li v-for="honour in honours" :key="honour.id" class="row">
      <b class="rigid place">{{ placeOnRoll(table, honour.turns) }}</b>
      <bdi class="one-line seat-name" :style="{ '--seat': crewColours[honour.colour] }">{{
        honour.name
      }}</bdi>
      <span class="push rigid soft">{{ count(honour.turns, 'turn') }}</span>
      <slot :honour="honour" />
    </li>
  </ol>
</template>

<style scoped>
li {
  gap: 0.35em;
}
.place {
  min-width: 0.8em;
  font-variant-numeric: tabular-nums;
  text-align: right;
}
</style>
