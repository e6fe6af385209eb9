<script setup lang="ts">
import type { Derby } from '../../rules/derby';
import type { State } from '../../rules/derby/state';
import { useOpenGame } from '../app/open-game';
import ProgressLine from '../ui/ProgressLine.vue';
import { jamName, periodName } from './jam-name';

defineProps<{ view: State }>();

const { scenery } = useOpenGame<Derby>().value;
</script>

<template>
  <ProgressLine :chapter="jamName({ ...scenery, state: view })">
    <span v-if="view.phase === 'skating' && view.jam?.round">Round {{ view.jam.round }}</span>
    <span class="soft">{{ periodName(view) }}</span>
  </ProgressLine>
</template>
