<script setup lang="ts">
import type { Script } from './billing';
import ComicPanel from './ComicPanel.vue';
import ComicProp from './ComicProp.vue';
import SkaterFigure from './SkaterFigure.vue';

/** They close from either side, and one of them leaves by air. A wheel comes down later. */
defineProps<{ script: Script }>();
</script>

<template>
  <ComicPanel :script="script" class="hit">
    <ComicProp class="bang" shape="burst" />
    <ComicProp class="streaks" shape="streaks" colour="#12101f" />
    <SkaterFigure class="victim" :kit="script.foil" pose="flail" />
    <SkaterFigure class="blocker" :kit="script.star" pose="charge" />
    <ComicProp v-for="i in 3" :key="i" class="seen" shape="star" :style="{ '--i': i }" />
    <ComicProp class="loose" shape="wheel" colour="#ff3d7f" />
  </ComicPanel>
</template>

<style scoped>
.hit {
  --punch: 0.55s;
}
.blocker {
  --x: 19;
  --y: 2;
  --size: 36;
  animation: charge 0.55s backwards cubic-bezier(0.6, 0, 1, 0.7);
}
.streaks {
  --x: 5;
  --y: 8;
  --size: 20;
  animation: appear 0.1s 0.45s backwards;
}
.bang {
  --x: 36;
  --y: 6;
  --size: 33;
  animation: bang 0.2s 0.52s backwards ease-out;
}
.victim {
  --x: 60;
  --y: 13;
  --size: 33;
  --facing: -1;
  transform: rotate(48deg);
  animation: fly 1.5s backwards;
}
.seen {
  --x: calc(77 + var(--i) * 5);
  --y: calc(46 - var(--i) * var(--i));
  --size: 5;
  animation: bang 0.25s calc(0.9s + var(--i) * 0.12s) backwards;
}
.loose {
  --x: 84;
  --y: 6;
  --size: 4;
  animation: bounce 1.1s 1s backwards;
}
@keyframes charge {
  from {
    transform: translateX(-110%);
  }
}
@keyframes appear {
  from {
    opacity: 0;
  }
}
@keyframes bang {
  from {
    opacity: 0;
    transform: scale(0.2);
  }
  70% {
    opacity: 1;
    transform: scale(1.15);
  }
}
@keyframes fly {
  from {
    transform: translate(30%, 32%);
    animation-timing-function: ease-in;
  }
  36% {
    transform: translate(-42%, 32%);
    animation-timing-function: cubic-bezier(0.1, 0.9, 0.3, 1);
  }
}
@keyframes bounce {
  from {
    opacity: 0;
    transform: translate(-400%, -500%);
    animation-timing-function: ease-in;
  }
  40% {
    opacity: 1;
    transform: translate(-220%, 0);
    animation-timing-function: ease-out;
  }
  70% {
    transform: translate(-100%, -160%);
    animation-timing-function: ease-in;
  }
}
</style>
