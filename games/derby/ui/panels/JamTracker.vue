<script setup lang="ts">
import type { Derby } from '../../rules';
import type { State } from '../../rules/state';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import ProgressLine from '../../../../renderer/kit/widgets/ProgressLine.vue';
import { jamName, periodName } from '../model/jam-name';

defineProps<{ view: State }>();

const { staticData } = useOpenGame<Derby>().value;
</script>

<template>
  <ProgressLine :chapter="jamName({ ...staticData, state: view })">
    <span v-if="view.phase === 'skating' && view.jam?.round">Round {{ view.jam.round }}</span>
    <span class="soft">{{ periodName(view) }}</span>
  </ProgressLine>
</template>
