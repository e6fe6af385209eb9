<script setup lang="ts">
import { useOpenGame } from '../game/open-game';

/** How every seat stands. The one that is asked is outlined. */
const play = useOpenGame();
</script>

<template>
  <section
    v-for="({ name, colour, facts }, seat) in play.screens.standing(play)"
    :key="seat"
    class="row wrap spread"
    :class="{ asked: seat === play.asking?.question.seat }"
    :style="{ '--seat': colour }"
    :aria-label="name"
  >
    <bdi class="seat-name one-line">{{ name }}</bdi>
    <span>{{ facts.join(' · ') }}</span>
  </section>
</template>

<style scoped>
section {
  margin-block: 0.15em;
  border: 2px solid transparent;
  border-radius: var(--radius);
  padding: 0.4em 0.6em;
  background: var(--raised);
}
.asked {
  border-color: var(--seat);
}
</style>
