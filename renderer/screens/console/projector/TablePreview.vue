<script setup lang="ts">
import { computed, ref } from 'vue';
import { useHost } from '../../../kit/connection/host';
import { useCalibrating } from './calibrating';

/** A real Table, with the Table's own token, so that it can show nothing which the room may not see. */
const { display, pixels } = useCalibrating();

const address = ref<string>();
void useHost()
  .ask({ type: 'table-address' })
  .then((result) => (address.value = result?.url));

// The Console may have been opened by another name for this machine, and a frame must share its origin.
const source = computed(
  () =>
    address.value &&
    `/table${new URL(address.value).search}&preview=${encodeURIComponent(display.value?.key ?? '')}`,
);
</script>

<template>
  <div class="stage">
    <div class="picture" :style="{ '--shape': pixels.width / pixels.height }">
      <iframe v-if="source" :key="source" :src="source" title="What the room sees" inert />
      <slot />
    </div>
  </div>
</template>

<style scoped>
.stage {
  display: grid;
  place-items: center;
  aspect-ratio: 16 / 9;
  container-type: size;
}
.picture {
  position: relative;
  width: min(100cqw, 100cqh * var(--shape));
  aspect-ratio: var(--shape);
  outline: 1px solid var(--line);
  background: black;
}
iframe {
  position: absolute;
  width: 100%;
  height: 100%;
  border: 0;
}
</style>
