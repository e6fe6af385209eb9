<script setup lang="ts">
import type { Script } from './billing';
import ComicPanel from './ComicPanel.vue';
import ComicProp from './ComicProp.vue';
import SkaterFigure from './SkaterFigure.vue';

/** The jammer goes by all four blockers, and each spins round to see what that was. */
defineProps<{ script: Script }>();
</script>

<template>
  <ComicPanel :script="script" class="slam">
    <template v-for="i in 4" :key="i">
      <SkaterFigure
        class="passed"
        :kit="{ ...script.foil, post: i === 4 ? 'pivot' : 'blocker' }"
        pose="gape"
        :look="i"
        :style="{ '--i': i }"
      />
      <ComicProp class="point" shape="burst" :style="{ '--i': i }">+1</ComicProp>
    </template>
    <div class="dash">
      <ComicProp class="streaks" shape="streaks" colour="#fff" />
      <SkaterFigure class="jammer" :kit="script.star" pose="sprint" />
    </div>
  </ComicPanel>
</template>

<style scoped>
.slam {
  --punch: 1.2s;
}
.passed {
  --x: calc(var(--i) * 13 - 10);
  --y: 5;
  --size: 21;
  animation: spin 0.4s calc(0.25s + var(--i) * 0.18s) backwards;
}
.point {
  --x: calc(var(--i) * 13 - 3);
  --y: 24.5;
  --size: 9;
  animation: pop 0.25s calc(0.3s + var(--i) * 0.18s) backwards ease-out;
}
.dash {
  position: absolute;
  bottom: 0;
  left: 50%;
  width: 50%;
  height: 90%;
  animation: dash 1.2s 0.1s backwards cubic-bezier(0.4, 0.2, 0.6, 1);
}
.streaks {
  --y: 6;
  --x: 2;
  --size: 22;
}
.jammer {
  --x: 11;
  --y: 3;
  --size: 38;
}
@keyframes dash {
  from {
    transform: translateX(-200%);
  }
}
@keyframes spin {
  from {
    transform: scaleX(-1);
  }
  35% {
    transform: scaleX(1);
  }
  65% {
    transform: scaleX(-1);
  }
}
@keyframes pop {
  from {
    opacity: 0;
    transform: translateY(60%) scale(0.3);
  }
}
</style>
