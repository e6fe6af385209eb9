<script setup lang="ts">
import { computed } from 'vue';
import { jamOf } from '../../rules/bout';
import { cardOf, type Held, rankName } from '../../rules/cards/cards';
import { deckOf, speedCardOf } from '../../rules/cards/deck';
import { presetOf } from '../../rules/presets';
import { attributeOf, isJammer } from '../../rules/skaters';
import type { Skater } from '../../rules/state';
import { shortName } from '../../rules/words/names';
import PlayingCard from '../../../../renderer/kit/cards/PlayingCard.vue';
import { conditionsOf } from '../model/conditions';
import { useOpenBout, useOwnSeat } from '../model/open-bout';

/** A team's five, each with her speed card. `laying` has the cards that are about to be laid, by place. */
const { hidden, laying } = defineProps<{
  marked?: Skater;
  hidden?: boolean;
  laying?: Map<number, Held | undefined>;
}>();
const emit = defineEmits<{ pick: [skater: Skater] }>();
const { bout } = useOpenBout();
const seat = useOwnSeat();
const preset = presetOf(bout.value);

const skaters = computed(() =>
  jamOf(bout.value.state)
    .skaters.filter((skater) => skater.seat === seat)
    .map((skater) => {
      const due = laying?.get(skater.place);
      return {
        skater,
        hasCard: due !== undefined || deckOf(bout.value.state, seat).laid[skater.place] !== null,
        card: due !== undefined ? cardOf(due) : hidden ? skater.shown : speedCardOf(bout.value.state, skater),
        note: laying
          ? `Speed ${rankName(attributeOf(bout.value, skater, 'speed'))}`
          : conditionsOf(bout.value, skater)[0],
      };
    }),
);
</script>

<template>
  <div class="strip" role="group" aria-label="Your skaters">
    <button
      v-for="{ skater, hasCard, card, note } in skaters"
      :key="skater.place"
      :class="{ off: !skater.onTrack }"
      :aria-pressed="skater === marked"
      :disabled="laying && !laying.has(skater.place)"
      @click="emit('pick', skater)"
    >
      <span class="name one-line">{{ shortName(bout, skater) }}</span>
      <span v-if="preset.speedCard !== 'hand'" class="speed-card"
        ><PlayingCard v-if="hasCard" :card="card"
      /></span>
      <b>{{ skater.place + 1 }}{{ isJammer(skater) ? '★' : '' }}</b>
      <span
        v-if="preset.blockers === 'singly' || isJammer(skater)"
        class="pips"
        role="img"
        :aria-label="`thrust ${skater.thrust}`"
      >
        <i v-for="pip in preset.thrust.most" :key="pip" :class="{ on: pip <= skater.thrust }" />
      </span>
      <small v-if="note" class="one-line" :class="{ laying }">{{ note }}</small>
    </button>
  </div>
</template>

<style scoped>
.strip {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 0.2rem;
}
button {
  display: grid;
  grid-template: auto 1fr 1fr auto / auto auto;
  justify-content: space-evenly;
  gap: 0;
  position: relative;
  padding: 1.1rem 0.1rem 0.2rem;
  background: var(--panel);
  line-height: 1.1;
}
button:not(:has(.speed-card)) {
  display: flex;
}
.off {
  opacity: 0.6;
}
.name {
  position: absolute;
  inset: 0.1rem 0.15rem auto;
  font-size: 0.82rem;
}
.speed-card {
  display: flex;
  grid-area: 2 / 1 / 4;
  width: 2em;
  height: 2.75em;
  border-radius: 0.24em;
  background: var(--night);
  font-size: 0.72rem;
}
b {
  grid-area: 2 / 2;
  color: var(--seat);
}
.pips {
  display: flex;
  grid-area: 3 / 2;
  gap: 2px;
}
i {
  width: 0.5rem;
  height: 0.5rem;
  border: 1px solid var(--soft);
  border-radius: 50%;
}
.on {
  border-color: var(--seat);
  background: var(--seat);
}
small {
  position: absolute;
  inset: auto 0 -0.55rem;
  z-index: 1;
  width: fit-content;
  max-width: 100%;
  margin: auto;
  border-radius: 1em;
  padding: 0 0.4em;
  background: var(--brass-bright);
  color: var(--ink);
  font-size: 0.72rem;
  font-weight: 700;
}
.laying {
  background: var(--line);
  color: var(--text);
}
</style>
