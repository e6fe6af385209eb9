<script setup lang="ts">
import type { Script } from './billing';
import ComicPanel from './ComicPanel.vue';
import ComicProp from './ComicProp.vue';
import SkaterFigure from './SkaterFigure.vue';

/** She bursts between two blockers, and her star goes up behind her. */
defineProps<{ script: Script }>();
</script>

<template>
  <ComicPanel :script="script" strip>
    <ComicProp class="halo" shape="star" />
    <SkaterFigure class="wall" :kit="script.foil" pose="flail" :look="1" />
    <SkaterFigure class="wall second" :kit="script.foil" pose="gape" :look="2" />
    <SkaterFigure class="jammer" :kit="script.star" pose="cheer" />
  </ComicPanel>
</template>

<style scoped>
.wall {
  --x: 1;
  --y: 1;
  --size: 15;
  animation: scatter 0.4s 0.45s backwards ease-out;
}
.second {
  --x: 12;
}
.halo {
  --x: 22;
  --y: 2;
  --size: 29;
  animation: rise 0.5s 0.65s backwards cubic-bezier(0.2, 1.4, 0.6, 1);
}
.jammer {
  --x: 25;
  --y: 1;
  --size: 23;
  animation: through 0.6s 0.2s backwards ease-in-out;
}
@keyframes scatter {
  from {
    transform: translateX(45%) scaleX(-1);
  }
}
@keyframes through {
  from {
    transform: translateX(-220%) rotate(30deg);
  }
  70% {
    transform: translateX(-10%) rotate(22deg);
  }
}
@keyframes rise {
  from {
    transform: scale(0) rotate(-100deg);
  }
}
</style>
