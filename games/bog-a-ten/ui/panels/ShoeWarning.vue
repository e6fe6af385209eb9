<script setup lang="ts">
import { computed } from 'vue';
import type { BogATen } from '../../rules';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import BoardBanner from '../../../../renderer/kit/board/BoardBanner.vue';
import { tell } from '../model/telling';

const play = useOpenGame<BogATen>();

/** An empty shoe is in everyone's way until the next card. A card too many is said once. */
const warning = computed(() => {
  const { view, lines, outcome } = play.value;
  const odd = lines.at(-1)?.events.find(({ type }) => type === 'odd-card');
  const event = view.shoe.spent ? ({ type: 'shoe-empty', rule: 'B4' } as const) : odd;
  return event && !outcome ? tell(play.value, event).text : null;
});
</script>

<template>
  <BoardBanner v-if="warning">{{ warning }}</BoardBanner>
</template>
