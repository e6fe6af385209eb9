<script setup lang="ts">
import tick from 'game-icon:check-mark';
import { computed } from 'vue';
import type { BogATen } from '../../rules';
import { crewAt } from '../../rules/play';
import type { Command } from '../../rules/umpire/commands';
import { useActions, useOpenGame } from '../../../../renderer/kit/game/open-game';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import { canRethink, orderInWords } from '../model/orders';
import GiveUpButton from './GiveUpButton.vue';

/** The order that this phone's crew has given, while others are still choosing. */
const { seat } = defineProps<{ seat: number }>();
const play = useOpenGame<BogATen>();
const actions = useActions<Command>();
const crew = computed(() => crewAt(play.value.view, seat));
const words = computed(
  () => crew.value.order && orderInWords(play.value.staticData, crew.value, crew.value.order),
);
</script>

<template>
  <div v-if="words" class="stack order" role="group" aria-label="Your order">
    <p>
      <b><GameIcon class="tone-good" :path="tick" /> {{ words[0] }}</b> <small>{{ words[1] }}</small>
    </p>
    <button
      v-if="canRethink(play.staticData, play.view, crew)"
      @click="actions.command({ do: 'rethink', seat })"
    >
      Change my mind
    </button>
    <GiveUpButton v-else :seat="seat" />
  </div>
</template>

<style scoped>
.order {
  grid-template-columns: minmax(0, 1fr);
  gap: 0.4rem;
  border-left: 0.3rem solid var(--seat);
  border-radius: var(--radius);
  padding: 0.4rem 0.5rem;
  background: var(--deep);
  overflow-wrap: anywhere;
}
b {
  display: block;
  font: 1.25rem/1.2 var(--display);
}
</style>
