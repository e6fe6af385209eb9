<script setup lang="ts">
import trophy from 'game-icon:laurels-trophy';
import type { OpenTable } from '../../rules/open/state';
import BoardPanel from '../../../../renderer/kit/board/BoardPanel.vue';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import HonourList from './HonourList.vue';

defineProps<{ table: OpenTable }>();
</script>

<template>
  <BoardPanel at="middle" aria-label="Result" tabindex="0">
    <h2 class="row"><GameIcon :path="trophy" /> Roll of honour</h2>
    <HonourList
      v-if="table.quickest.length"
      class="roll"
      :table
      :honours="table.quickest"
      label="Quickest escapes"
    />
    <p v-else>Nobody escaped. The lagoon wins.</p>
  </BoardPanel>
</template>

<style scoped>
h2 {
  justify-content: center;
  color: var(--brass);
  font-size: 1.7em;
}
.roll {
  min-width: min(16em, 70vw);
  font: 1.2em var(--display);
}
.for-the-room section {
  --wide: 24;
  --high: 20;
}
</style>
