<script setup lang="ts">
import type { State } from '../../rules/derby/state';
import { halfName } from '../../rules/derby/words/names';
import ProgressLine from '../ui/ProgressLine.vue';

defineProps<{ view: State }>();
</script>

<template>
  <ProgressLine :chapter="`Jam ${view.number}`">
    <span v-if="view.phase === 'skating' && view.jam?.round">Round {{ view.jam.round }}</span>
    <span class="soft">{{ view.phase === 'over' ? 'Full time' : halfName(view.half) }}</span>
  </ProgressLine>
</template>
