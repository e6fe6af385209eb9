<script setup lang="ts">
import { ref, watch } from 'vue';
import type { Player, Source } from '../../../engine/game';
import { gameScreens } from '../game/catalogue';
import type { Seen } from '../game/game-screens';
import SeatChoice from '../widgets/SeatChoice.vue';

/** Asks only who plays, and with what cards. `again` is the game whose people are playing again. */
const { kind, again } = defineProps<{ kind: string; again?: Seen }>();
const emit = defineEmits<{ start: [choices: unknown] }>();
const screens = gameScreens.get(kind);
const { least, most } = screens?.players ?? { least: 2, most: 6 };

const seatFor = (name: string): { name: string; player: Player; cards: Source } => ({
  name,
  player: 'person',
  cards: 'real',
});
const seats = ref(Array.from({ length: least }, (_, i) => seatFor(`Player ${i + 1}`)));
watch(
  () => again,
  () => again && screens && (seats.value = screens.standing(again).map(({ name }) => seatFor(name))),
);
</script>

<template>
  <form class="stack card-panel" @submit.prevent="emit('start', { seats })">
    <div v-for="(seat, i) in seats" :key="i" class="row wrap">
      <input v-model.trim="seat.name" required maxlength="60" :aria-label="`Name of player ${i + 1}`" />
      <SeatChoice
        :who="`player ${i + 1}`"
        :player="seat.player"
        :cards="seat.cards"
        @change="Object.assign(seat, $event)"
      />
      <button v-if="seats.length > least" type="button" class="plain" @click="seats.splice(i, 1)">
        Remove
      </button>
    </div>
    <div class="row">
      <button
        type="button"
        :disabled="seats.length >= most"
        @click="seats.push(seatFor(`Player ${seats.length + 1}`))"
      >
        Add a player
      </button>
      <button class="primary push">Start the game</button>
    </div>
  </form>
</template>
