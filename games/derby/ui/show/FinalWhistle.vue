<script setup lang="ts">
import type { Script } from './billing';
import ComicPanel from './ComicPanel.vue';
import ComicProp from './ComicProp.vue';
import SkaterFigure from './SkaterFigure.vue';

/** The referee blows, the winners leap, and the paper comes down. */
defineProps<{ script: Script }>();

const scraps = (from: number) =>
  Array.from({ length: 16 }, (_, i) => from + i * 3)
    .map(
      (n) => `M${(n * 137) % 590} ${(n * n * 17) % 280}l9 ${(n % 7) - 3}l${(n % 5) - 2} 7l-9 ${3 - (n % 7)}Z`,
    )
    .join('');
const paper = { '#fff': scraps(0), '#ff3d7f': scraps(1), '#ffd23f': scraps(2) };
</script>

<template>
  <ComicPanel :script="script" :neutral="script.star.seat !== script.foil.seat" class="final">
    <SkaterFigure class="referee" :kit="{ ...script.star, post: 'referee' }" pose="point" :look="2" />
    <ComicProp class="peep" shape="burst" colour="#fff">Peep!</ComicProp>
    <SkaterFigure class="winner left" :kit="script.foil" pose="cheer" :look="1" />
    <SkaterFigure class="winner right" :kit="{ ...script.foil, post: 'blocker' }" pose="cheer" :look="3" />
    <SkaterFigure class="winner" :kit="script.star" pose="cheer" />
    <svg class="paper" viewBox="0 0 600 300">
      <path v-for="(d, colour) in paper" :key="colour" :d="d" :fill="colour" />
    </svg>
  </ComicPanel>
</template>

<style scoped>
.final {
  --punch: 0.8s;
}
.referee {
  --x: 1;
  --y: 3;
  --size: 28;
}
.final .peep {
  --x: 19;
  --y: 20;
  --size: 14;
  font-size: max(var(--least), 3.6 * var(--u));
  animation: peep 0.22s 0.2s 3 backwards;
}
.winner {
  --x: 49;
  --y: 4;
  --size: 33;
  animation:
    arrive 0.4s 0.5s backwards ease-out,
    leap 0.3s 0.9s 8 alternate ease-out;
}
.left,
.right {
  --size: 27;
  animation-delay: 0.65s, 1.2s;
  animation-iteration-count: 1, 6;
}
.left {
  --x: 34;
}
.right {
  --x: 71;
  --facing: -1;
}
.paper {
  position: absolute;
  top: 0;
  right: 3%;
  width: 62%;
  animation: fall 2.7s 0.8s backwards ease-out;
}
@keyframes peep {
  from {
    opacity: 0;
    transform: scale(0.5);
  }
}
@keyframes arrive {
  from {
    opacity: 0;
    transform: translateY(30%) scale(0.5);
  }
}
@keyframes leap {
  to {
    transform: translateY(-11%);
  }
}
@keyframes fall {
  from {
    opacity: 0;
    transform: translateY(-45%);
  }
  15% {
    opacity: 1;
  }
}
</style>
