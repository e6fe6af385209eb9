<script setup lang="ts">
import { useHost } from '../connection/host';
import type { Option } from './choice';

/** A few options to weigh, each with what it would do. `stacked` is for a phone. */
defineProps<{
  options: (Option & { primary: boolean; takenBy: string | null; run(): unknown })[];
  stacked?: boolean;
}>();
const host = useHost();
</script>

<template>
  <div class="explained" :class="{ stacked }">
    <button
      v-for="{ key, label, detail, odds, primary, takenBy, run } in options"
      :key="label"
      :class="{ primary }"
      @click="run()"
    >
      <b
        >{{ label }} <kbd v-if="key">{{ key }}</kbd> <kbd v-if="takenBy">{{ takenBy }}</kbd></b
      >
      {{ ' ' }}
      <small
        >{{ detail }} <b v-if="odds && host.showsHelp">{{ odds }}</b></small
      >
    </button>
  </div>
</template>

<style scoped>
.explained {
  display: grid;
  grid-auto-columns: minmax(0, 24rem);
  grid-auto-flow: column;
  gap: 0.35rem;
}
.stacked {
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: row;
}
button {
  flex-direction: column;
  align-items: start;
  justify-content: start;
  gap: 0.1em;
  padding: 0.3em 0.6em;
  line-height: 1.15;
  text-align: left;
}
button > b {
  font-size: 1.1em;
}
small {
  font-size: 0.88rem;
  font-weight: 500;
  line-height: 1.1;
}
</style>
