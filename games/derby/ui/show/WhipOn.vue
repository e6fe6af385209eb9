<script setup lang="ts">
import type { Script } from './billing';
import ComicPanel from './ComicPanel.vue';
import ComicProp from './ComicProp.vue';
import SkaterFigure from './SkaterFigure.vue';

/** A team-mate hauls her up from behind, and lets go. */
defineProps<{ script: Script }>();
</script>

<template>
  <ComicPanel :script="script" strip>
    <SkaterFigure class="anchor" :kit="script.foil" pose="sling" :look="1" />
    <ComicProp class="crack" shape="burst" />
    <div class="shot">
      <ComicProp class="streaks" shape="streaks" colour="#12101f" />
      <SkaterFigure class="flier" :kit="script.star" pose="sprint" />
    </div>
  </ComicPanel>
</template>

<style scoped>
.anchor {
  --x: 2;
  --y: 1;
  --size: 22;
  transform-origin: 50% 100%;
  animation: heave 1s backwards;
}
.crack {
  --x: 17;
  --y: 11;
  --size: 10;
  animation: crack 0.2s 0.75s backwards;
}
.shot {
  position: absolute;
  bottom: 0;
  left: 20%;
  width: 30%;
  height: 100%;
  animation: shoot 1.1s backwards;
}
.streaks {
  --y: 2;
  --size: 13;
  animation: crack 0.1s 0.8s backwards;
}
.flier {
  --x: 6;
  --y: 1;
  --size: 25;
}
@keyframes heave {
  from,
  45% {
    transform: translateX(60%) scaleX(-1);
  }
  65% {
    transform: translateX(50%) scaleX(-1) rotate(-14deg);
  }
  78% {
    transform: rotate(8deg);
  }
}
@keyframes shoot {
  from {
    transform: translateX(-130%);
  }
  35% {
    transform: translateX(-100%);
  }
  62% {
    transform: translateX(-112%);
    animation-timing-function: cubic-bezier(0.5, 0, 0.2, 1.25);
  }
}
@keyframes crack {
  from {
    opacity: 0;
    transform: scale(0.2);
  }
}
</style>
