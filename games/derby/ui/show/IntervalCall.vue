<script setup lang="ts">
import type { Script } from './billing';
import ComicPanel from './ComicPanel.vue';
import SkaterFigure from './SkaterFigure.vue';

/** Half-time or overtime: the referee comes between the two sides. */
defineProps<{ script: Script }>();
</script>

<template>
  <ComicPanel :script="script" strip neutral>
    <SkaterFigure class="home" :kit="script.star" pose="charge" />
    <SkaterFigure class="away" :kit="script.foil" pose="charge" />
    <SkaterFigure class="referee" :kit="{ ...script.star, post: 'referee' }" pose="cheer" :look="2" />
  </ComicPanel>
</template>

<style scoped>
.home,
.away {
  --y: 1;
  --size: 17;
  animation: part 0.4s 0.45s backwards ease-out;
}
.home {
  --x: 2;
}
.away {
  --x: 31;
  --facing: -1;
}
.referee {
  --x: 14;
  --y: 1;
  --size: 22;
  animation: step-in 0.3s 0.35s backwards ease-out;
}
@keyframes part {
  from {
    transform: translateX(calc(var(--facing, 1) * 55%));
  }
}
@keyframes step-in {
  from {
    opacity: 0;
    transform: translateY(-50%);
  }
}
</style>
