<script setup lang="ts">
import type { Banner } from './draft';

defineProps<{ banner: Banner | null }>();
</script>

<template>
  <p v-if="banner" class="row draft-banner" :class="{ warning: banner.isWarning }">
    <span :key="banner.text" :role="banner.isWarning ? 'alert' : 'status'">{{ banner.text }}</span>
    <button v-for="{ label, run } in banner.actions" :key="label" type="button" @click="run()">
      {{ label }}
    </button>
  </p>
</template>

<style scoped>
.draft-banner {
  border-left: 3px solid var(--brass);
  border-radius: var(--radius);
  padding: 0.15rem 0.3rem 0.15rem 0.7rem;
  background: var(--night);
  white-space: normal;
}
.warning {
  border-color: var(--bad);
  background: var(--alarm);
}
span {
  flex: auto;
  padding: 0.15rem 0.4rem 0.15rem 0;
}
button {
  flex: none;
  padding-block: 0.1em;
}
</style>
