<script setup lang="ts">
import type { Script } from './billing';
import ComicPanel from './ComicPanel.vue';
import ComicProp from './ComicProp.vue';
import SkaterFigure from './SkaterFigure.vue';

/** The commonest moment, and so the quickest: she goes by, and a blocker turns to look. */
defineProps<{ script: Script }>();
</script>

<template>
  <ComicPanel :script="script" strip>
    <SkaterFigure class="passed" :kit="script.foil" pose="gape" :look="2" />
    <ComicProp class="streaks" shape="streaks" colour="#12101f" />
    <SkaterFigure class="jammer" :kit="script.star" pose="sprint" />
  </ComicPanel>
</template>

<style scoped>
.passed {
  --x: 4;
  --y: 1;
  --size: 17;
  animation: turn 0.25s 0.35s backwards;
}
.streaks {
  --x: 19;
  --y: 2;
  --size: 13;
  animation: trail 0.2s 0.55s backwards;
}
.jammer {
  --x: 26;
  --y: 1;
  --size: 22;
  animation: pass 0.6s 0.1s backwards ease-out;
}
@keyframes turn {
  from {
    transform: scaleX(-1);
  }
}
@keyframes trail {
  from {
    opacity: 0;
  }
}
@keyframes pass {
  from {
    transform: translateX(-220%);
  }
}
</style>
