<script setup lang="ts">
import tick from 'game-icon:check-mark';
import hourglass from 'game-icon:hourglass';
import type { BogATen } from '../../rules';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';

/** Whether the game is waiting for a crew, or it has given its order. */
defineProps<{ seat: number }>();
const play = useOpenGame<BogATen>();
</script>

<template>
  <b v-if="play.askings.some(({ question }) => question.seat === seat)" class="mark waiting">
    <GameIcon :path="hourglass" label="awaited" />
  </b>
  <b v-else-if="play.view.crews[seat]?.order" class="mark chosen"
    ><GameIcon :path="tick" label="has chosen"
  /></b>
</template>

<style scoped>
.mark {
  display: flex;
  flex: none;
}
.waiting {
  border-radius: 0.25em;
  padding: 0 0.2em;
  background: var(--gold);
  color: var(--ink);
}
.chosen {
  color: var(--good);
}
</style>
