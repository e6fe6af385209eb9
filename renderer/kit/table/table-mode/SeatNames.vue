<script setup lang="ts">
import { computed } from 'vue';
import { useOpenGame } from '../../game/open-game';
import { useFitted } from '../fitting/fitted';
import { turnsToSeat } from './layout';
import TurnedFrame from './TurnedFrame.vue';

const play = useOpenGame();
const fitted = useFitted();
const sides = computed(() => {
  const seats = play.value.screens.standing(play.value);
  return [0, 1, 2, 3].map((turns) =>
    seats.filter((_, seat) => turnsToSeat(seat, seats.length, fitted.calibration) === turns),
  );
});
</script>

<template>
  <TurnedFrame v-for="(seats, turns) in sides" :key="turns" :turns="turns">
    <p>
      <bdi v-for="({ name, colour }, i) in seats" :key="i" class="one-line" :style="{ background: colour }">{{
        name
      }}</bdi>
    </p>
  </TurnedFrame>
</template>

<style scoped>
p {
  position: absolute;
  inset: auto 4rem 0.4rem;
  display: flex;
  flex-direction: row-reverse;
  justify-content: space-evenly;
  gap: 0.5rem;
}
bdi {
  border-radius: var(--radius);
  padding: 0.1em 0.7em;
  box-shadow: var(--shadow);
  color: var(--ink);
  font: 2rem var(--display);
}
</style>
