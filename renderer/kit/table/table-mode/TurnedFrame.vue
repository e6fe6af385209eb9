<script setup lang="ts">
import { computed } from 'vue';
import { useFitted } from '../fitting/fitted';
import { turned } from '../fitting/surface';

/** A frame as large as the Table's surface, the right way up for someone who is so many quarter turns round the table. */
const { turns } = defineProps<{ turns: number }>();

const fitted = useFitted();
const style = computed(() => {
  const { width, height } = turned(fitted.surface, turns);
  return { width: `${width}px`, height: `${height}px`, rotate: `${turns * 90}deg` };
});
</script>

<template>
  <div class="turned-frame" :style="style"><slot /></div>
</template>

<style scoped>
.turned-frame {
  position: absolute;
  top: 50%;
  left: 50%;
  translate: -50% -50%;
}
</style>
