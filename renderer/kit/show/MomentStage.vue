<script setup lang="ts">
import { computed } from 'vue';
import { screenOf } from '../game/catalogue';
import { useOpenGame } from '../game/open-game';
import { isHurried } from './hurry';
import { useShownMoment } from './shown-moment';

const staged = useShownMoment();
const { kind } = useOpenGame().value.game;
const Scene = computed(() => screenOf(kind, 'Scene'));
</script>

<template>
  <Transition :css="!isHurried">
    <!-- The log says the same in words. -->
    <div
      v-if="Scene && staged"
      :key="staged.since"
      class="moment full-size"
      :data-moment="staged.moment.name"
      :data-still="staged.still || undefined"
      aria-hidden="true"
    >
      <component :is="Scene" :moment="staged.moment" />
    </div>
  </Transition>
</template>

<style scoped>
.moment {
  z-index: 6;
  overflow: clip;
  container-type: size;
  pointer-events: none;
}

/* A panel with buttons on it is waiting for an answer, so no scene may hide it. */
.board-panel:has(button) ~ .moment {
  display: none;
}

.v-leave-active:not([data-still]) {
  transition: opacity 0.12s;
}

.v-leave-to {
  opacity: 0;
}
</style>
