<script setup lang="ts">
import { useInterval, useTimeout } from '@vueuse/core';
import { count } from '../../../../engine/words';
import ModalDialog from '../../../kit/widgets/ModalDialog.vue';

/** Shows that long work goes on. Work that is over in a moment shows nothing. */
defineProps<{ title: string; progress?: { done: number; total: number } }>();
const emit = defineEmits<{ close: [] }>();
const isSlow = useTimeout(400);
const seconds = useInterval(1000);
</script>

<template>
  <ModalDialog v-if="isSlow" :title="title" @close="emit('close')">
    <progress v-if="progress" :aria-label="title" :value="progress.done" :max="progress.total" />
    <progress v-else :aria-label="title" />
    <p>Every game is replayed to check it, so a long campaign can take a minute or more.</p>
    <p class="soft">
      <template v-if="progress && progress.done < progress.total"
        >Game {{ progress.done + 1 }} of {{ progress.total }}.</template
      >
      It has taken {{ count(seconds, 'second') }} so far. <slot />
    </p>
    <template v-if="$slots.actions" #actions><slot name="actions" /></template>
  </ModalDialog>
</template>

<style scoped>
progress {
  width: 100%;
  height: 1.4rem;
  accent-color: var(--brass);
}
</style>
