<script setup lang="ts">
import { useInterval, useTimeout } from '@vueuse/core';
import { count } from '../../../../engine/words';
import ModalDialog from '../../../kit/widgets/ModalDialog.vue';

/** Shows that long work goes on. Work that is over in a moment shows nothing. */
defineProps<{ title: string }>();
const emit = defineEmits<{ close: [] }>();
const isSlow = useTimeout(400);
const seconds = useInterval(1000);
</script>

<template>
  <ModalDialog v-if="isSlow" :title="title" @close="emit('close')">
    <progress :aria-label="title" />
    <p>Every game is replayed to check it, so a long campaign can take a minute or more.</p>
    <p class="soft">{{ count(seconds, 'second') }} so far. <slot /></p>
  </ModalDialog>
</template>

<style scoped>
progress {
  width: 100%;
  height: 1.4rem;
  accent-color: var(--brass);
}
</style>
