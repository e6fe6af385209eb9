<script setup lang="ts">
import PhoneRow from '../../../../renderer/kit/choices/PhoneRow.vue';
import type { TrackChoice } from './track-taps';

defineProps<{ choice: TrackChoice }>();
</script>

<template>
  <p class="preview" role="status">
    {{ choice.words }} <i v-if="choice.reason" class="soft">Proposed: {{ choice.reason }}.</i>
  </p>
  <div class="ways" role="group" aria-label="Lanes">
    <button
      v-for="{ label, name, chosen, choose } in choice.ways"
      :key="label"
      :aria-label="name"
      :aria-pressed="chosen"
      :disabled="!choose"
      @click="choose?.()"
    >
      <small v-if="label !== name">Lane</small>{{ label }}
    </button>
  </div>
  <PhoneRow :actions="[choice.accept]" />
</template>

<style scoped>
.ways {
  display: flex;
  gap: 3px;
}
.ways button {
  flex: 1;
  flex-direction: column;
  gap: 0;
  padding: 0;
  font-weight: 700;
  line-height: 1.05;
}
small {
  font-size: 0.7rem;
  font-weight: 500;
}
</style>
