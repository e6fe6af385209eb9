<script setup lang="ts">
import { useStaging } from './staging';

const staged = useStaging();
</script>

<template>
  <Transition>
    <!-- The log says the same in words. -->
    <div v-if="staged" :key="staged.since" class="moment" :data-moment="staged.name" aria-hidden="true">
      <component :is="staged.Scene" v-bind="staged.props" />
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

.v-leave-active {
  transition: opacity 0.25s;
}

.v-leave-to {
  opacity: 0;
}
</style>
