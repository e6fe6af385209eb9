<script setup lang="ts">
import type { Script } from './billing';
import ComicPanel from './ComicPanel.vue';
import ComicProp from './ComicProp.vue';
import SkaterFigure from './SkaterFigure.vue';

/** The star goes through the air, from the jammer to her pivot. */
defineProps<{ script: Script }>();
</script>

<template>
  <ComicPanel :script="script" strip>
    <SkaterFigure class="giver" :kit="script.foil" pose="sling" />
    <SkaterFigure class="taker" :kit="script.star" pose="cheer" :look="1" />
    <ComicProp class="cover" shape="star" />
  </ComicPanel>
</template>

<style scoped>
.giver {
  --x: 3;
  --y: 1;
  --size: 20;
}
.taker {
  --x: 27;
  --y: 1;
  --size: 20;
  --facing: -1;
  animation: jump 0.25s 0.6s 2 alternate ease-out;
}
.cover {
  --x: 32;
  --y: 17;
  --size: 10;
  animation: toss 0.7s 0.25s backwards ease-in-out;
}
@keyframes jump {
  to {
    transform: translateY(-14%);
  }
}
@keyframes toss {
  from {
    transform: translate(-170%, 90%) rotate(-288deg) scale(0.5);
  }
  55% {
    transform: translate(-80%, -12%) rotate(-130deg);
  }
}
</style>
