<script setup lang="ts">
import ActionButton from '../../../../renderer/kit/input/ActionButton.vue';
import type { Report } from '../model/reporting';
import HasteSwitch from '../panels/HasteSwitch.vue';
import RepairButton from '../panels/RepairButton.vue';

defineProps<{ report: Report }>();
</script>

<template>
  <div class="row wrap endings">
    <button
      v-for="{ keys, label, primary, run } in report.endings"
      :key="keys[0]"
      :class="{ primary }"
      :title="label"
      @click="run()"
    >
      <span class="one-line">{{ label }}</span> <kbd>{{ keys[0] }}</kbd> <kbd v-if="primary">Enter</kbd>
    </button>
    <HasteSwitch v-for="haste in report.hastes" :key="haste.label" :haste="haste" />
    <RepairButton :crew="report.crew" @click="report.repair.run()" />
    <ActionButton v-if="report.swim" class="plain" :action="report.swim" />
    <ActionButton class="plain" :action="report.giveUp" />
  </div>
</template>

<style scoped>
.endings {
  gap: 0.3rem;
  padding-bottom: 0.2rem;
}

.endings .haste {
  max-width: 27rem;
  padding-block: 0.1em;
}

button {
  max-width: 14rem;
  padding: 0.3em 0.6em;
}
</style>
