<script setup lang="ts">
import { isHurried } from './hurry';
import { useShownMoment } from './shown-moment';

const staged = useShownMoment();
</script>

<template>
  <Transition :css="!isHurried">
    <!-- The log says the same in words. -->
    <div
      v-if="staged"
      :key="staged.since"
      class="moment full-size"
      :data-moment="staged.moment.name"
      :data-still="staged.still || undefined"
      aria-hidden="true"
    >
      <component :is="staged.moment.Scene" v-bind="staged.moment.props" />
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
