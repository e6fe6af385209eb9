<script setup lang="ts">
import { computed } from 'vue';

/**
 * A piece of scenery that moves. It is drawn in the stage's units, where it comes to rest, and is cut to `box`, so
 * that its layer is no larger than it must be. It arrives `from` a transform, `at` a second, and `takes` so many seconds.
 */
const {
  box,
  pivot,
  from = 'none',
  at = 0,
  takes = 0.5,
  ease,
  appears,
  sway = 0,
} = defineProps<{
  box: [x: number, y: number, width: number, height: number];
  pivot?: [x: number, y: number];
  from?: string;
  at?: number;
  takes?: number;
  ease?: keyof typeof easings;
  /** Whether it is unseen until it sets off. */
  appears?: boolean;
  /** How many degrees it rocks by. */
  sway?: number;
}>();

const easings = {
  spring: 'cubic-bezier(0.2, 1.3, 0.5, 1)',
  fall: 'cubic-bezier(0.6, 0, 0.9, 0.6)',
  even: 'linear',
};

const style = computed(() => {
  const [x, y, width, height] = box;
  return {
    left: `${x / 2}cqw`,
    top: `${y / 2}cqw`,
    width: `${width / 2}cqw`,
    height: `${height / 2}cqw`,
    transformOrigin: pivot && `${(pivot[0] - x) / 2}cqw ${(pivot[1] - y) / 2}cqw`,
    '--from': from,
    '--at': `${at}s`,
    '--takes': `${takes}s`,
    '--ease': ease ? easings[ease] : 'ease-out',
    '--unseen': appears ? 0 : 1,
    '--rocks': sway ? 3 : 0,
    '--sway': `${sway}deg`,
  };
});
</script>

<template>
  <div class="cut-out" :style="style">
    <svg :viewBox="box.join(' ')"><slot /></svg>
  </div>
</template>

<style scoped>
/* A scene may give a cut-out an animation of its own, whose rule must name `.cut-out` too, to outrank this. */
.cut-out {
  position: absolute;
  animation:
    arrive var(--takes) var(--ease) var(--at) backwards,
    appear 0.08s var(--at) backwards,
    sway 1.1s ease-in-out var(--rocks);
}
svg {
  display: block;
  width: 100%;
  height: 100%;
  stroke-linecap: round;
  stroke-linejoin: round;
}
@keyframes arrive {
  from {
    transform: var(--from);
  }
}
@keyframes appear {
  from {
    opacity: var(--unseen);
  }
}
@keyframes sway {
  50% {
    rotate: var(--sway);
  }
}
</style>
