<script setup lang="ts">
import { useStaging } from './staging';

const staged = useStaging();
</script>

<template>
  <Transition>
    <!-- The log says the same in words. -->
    <div
      v-if="staged"
      :key="staged.since"
      class="moment"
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
  position: absolute;
  inset: 0;
  z-index: 6;
  overflow: clip;
  container-type: size;
  pointer-events: none;
}

.v-leave-active:not([data-still]) {
  transition: opacity 0.12s;
}

.v-leave-to {
  opacity: 0;
}
</style>
