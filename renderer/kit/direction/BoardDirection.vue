<script setup lang="ts">
import BoardTools from './BoardTools.vue';
import { type Camera, styleAt } from '../board/viewport';
import { pointerTime, useDirectedBoard } from './direction';

/** Lies over a game's board: the umpire's pointer, and on the Console the tools too. */
defineProps<{ camera: Camera; size: { width: number; height: number } }>();
const { directs, pointer } = useDirectedBoard();
</script>

<template>
  <BoardTools v-if="directs" :camera="camera" :size="size" />
  <div
    v-if="pointer"
    :key="pointer.id"
    class="pointer"
    role="img"
    aria-label="The umpire points here"
    :style="{ ...styleAt(camera, pointer.at), animationDuration: `${pointerTime}ms` }"
  >
    <i v-for="ring in 3" :key="ring" class="full-size" />
  </div>
</template>

<style scoped>
.pointer {
  position: absolute;
  z-index: 4;
  width: 3rem;
  height: 3rem;
  translate: -50% -50%;
  pointer-events: none;
  animation: fade forwards;
}
/* Dark on both sides of the brass, so that it shows on sand as on deep water. */
i {
  border: 0.28rem solid var(--brass-bright);
  border-radius: 50%;
  box-shadow:
    0 0 0 0.12rem var(--night),
    inset 0 0 0 0.12rem var(--night);
}
i + i {
  animation: pulse 1.2s ease-out infinite;
}
i:last-child {
  animation-delay: -0.6s;
}
@keyframes pulse {
  to {
    scale: 2.6;
    opacity: 0;
  }
}
@keyframes fade {
  80% {
    opacity: 1;
  }
  to {
    opacity: 0;
  }
}
</style>
