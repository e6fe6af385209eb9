<script setup lang="ts">
import { computed } from 'vue';
import type { Seat } from '../../../engine/game';
import type { Asked } from '../game/game-screens';
import PlayingCard from '../cards/PlayingCard.vue';
import { seatTurning } from '../input/waiting-cards';
import type { EarlyCards } from '../input/early-cards';
import RankButtons from '../cards/RankButtons.vue';
import KeyButton from '../input/KeyButton.vue';

/** Takes the place of the prompt while the keys are going to one seat's waiting cards. */
const { early, seat } = defineProps<{ early: EarlyCards; seat: Seat; asked: Asked }>();

const table = computed(() => early.table.value);
const own = computed(() => early.cards.of(seat));
const suits = { S: '♠', H: '♥', D: '♦', C: '♣' };
</script>

<template>
  <section
    class="column spread early"
    aria-label="Early cards"
    :style="{ '--seat': table.seats[seat]?.colour }"
  >
    <h2 class="row" aria-live="polite">
      <span class="one-line"
        >Early cards for <bdi>{{ table.seats[seat]?.name }}</bdi></span
      >
      <span class="typed">
        <PlayingCard v-for="({ card }, i) in own.slice(-8)" :key="i" :card="card" />
        <i aria-hidden="true" />
      </span>
    </h2>
    <div class="row umpires-own">
      <p v-if="seat === seatTurning(table.asking)" class="one-line"><b>They are due now.</b></p>
      <p v-else class="one-line">Waiting meanwhile: {{ asked.who }}, {{ asked.action }}</p>
      <KeyButton class="push" data-repeats of="Tab">Next</KeyButton>
      <KeyButton class="primary" of="Escape">Back to the game</KeyButton>
    </div>
    <div class="row wrap picker umpires-own">
      <RankButtons :jokers="table.jokers" />
      <template v-if="own.length">
        <KeyButton
          v-for="(pip, key) in suits"
          :key="key"
          class="suit"
          :title="`Its suit (${key})`"
          :of="key"
          unmarked
          >{{ pip }}</KeyButton
        >
        <KeyButton class="push" data-repeats title="For a card that was never turned" of="Backspace"
          >Mistyped</KeyButton
        >
        <KeyButton title="For cards turned in error" of="Delete">Throw away</KeyButton>
      </template>
      <span v-else class="push">Type each rank. A suit after it is kept.</span>
    </div>
  </section>
</template>

<style scoped>
.early {
  z-index: 2;
  gap: 0.15rem;
  border: 0.2rem solid var(--seat);
  border-left-width: 0.5rem;
  padding: 0.3rem 0.8rem 0.4rem;
  background: color-mix(in srgb, var(--seat) 30%, var(--night));
}
h2 {
  font-size: var(--prompt-size);
}
.typed {
  display: flex;
  gap: 0.2em;
  font-size: 0.55em;
}
i {
  width: 2em;
  height: 2.75em;
  border: 0.12em dashed var(--text);
  border-radius: 0.24em;
}
button {
  flex: none;
  padding: 0.15em 0.55em;
}
.picker {
  gap: 0.25rem;
}
.suit {
  padding-inline: 0.3em;
}
</style>
