<script setup lang="ts">
import { useHost } from '../../../../renderer/kit/connection/host';
import { type Action, keyName } from '../../../../renderer/kit/input/actions';
import type { Haste } from '../model/haste';

/** Full steam or a run, with what it gains and what it costs. */
defineProps<{ haste: Haste & Action }>();
const host = useHost();
</script>

<template>
  <button class="haste" :aria-pressed="haste.on" :disabled="haste.disabled" @click="haste.run()">
    <span class="lever" aria-hidden="true" />
    <b class="rigid">{{ haste.label }}</b> <kbd>{{ keyName(haste) }}</kbd>
    {{ ' ' }}
    <small
      ><b>{{ haste.gain }}</b> {{ haste.price }}
      <template v-if="host.showsHelp">{{ haste.odds }}</template></small
    >
  </button>
</template>

<style scoped>
.haste {
  justify-content: start;
  padding: 0.15em 0.6em;
  text-align: left;
}
small {
  color: var(--text);
  font-size: 0.82rem;
  line-height: 1.08;
}
small b {
  display: block;
}
.lever {
  display: flex;
  flex: none;
  width: 1.9em;
  border: 1px solid var(--soft);
  border-radius: 1em;
  padding: 0.12em;
  background: var(--night);
}
.lever::before {
  border: 0.38em solid var(--soft);
  border-radius: 50%;
  content: '';
}
[aria-pressed='true'] .lever {
  justify-content: end;
  background: var(--gold);
}
[aria-pressed='true'] .lever::before {
  border-color: var(--ink);
}
</style>
