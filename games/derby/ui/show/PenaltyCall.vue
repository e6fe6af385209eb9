<script setup lang="ts">
import type { Script } from './billing';
import ComicPanel from './ComicPanel.vue';
import ComicProp from './ComicProp.vue';
import SkaterFigure from './SkaterFigure.vue';

/** The referee points, and she drops on to the bench. */
defineProps<{ script: Script }>();
</script>

<template>
  <ComicPanel :script="script" strip>
    <SkaterFigure class="referee" :kit="{ ...script.star, post: 'referee' }" pose="point" :look="2" />
    <ComicProp class="seat" shape="bench" colour="#c99a5e" />
    <SkaterFigure class="culprit" :kit="script.star" pose="sulk" />
  </ComicPanel>
</template>

<style scoped>
.referee {
  --x: 3;
  --y: 1;
  --size: 22;
  transform-origin: 50% 100%;
  animation: insist 0.18s 0.25s 4 alternate;
}
.seat {
  --x: 28;
  --y: 1;
  --size: 11;
}
.culprit {
  --x: 25;
  --y: 1;
  --size: 22;
  animation: drop 0.45s 0.3s backwards ease-in;
}
@keyframes insist {
  to {
    transform: rotate(7deg);
  }
}
@keyframes drop {
  from {
    opacity: 0;
    transform: translate(-30%, -50%);
  }
  75% {
    opacity: 1;
    transform: translateY(4%);
  }
}
</style>
