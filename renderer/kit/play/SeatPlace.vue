<script setup lang="ts">
import cardPlay from 'game-icon:card-pick';
import bin from 'game-icon:trash-can';
import { computed, useTemplateRef, watch } from 'vue';
import { cardName } from '../../../engine/cards';
import type { Seat } from '../../../engine/game';
import PlayingCard from '../cards/PlayingCard.vue';
import GameIcon from '../widgets/GameIcon.vue';
import type { EarlyCards } from '../input/early-cards';
import PhoneSign from './PhoneSign.vue';

/** A seat's panel, with its phone and the cards that wait for it. */
const { early, seat } = defineProps<{ early: EarlyCards; seat: Seat }>();

const holder = computed(() => early.table.value.seats[seat]);
const own = computed(() => (early.hasPile(seat) ? early.cards.of(seat) : []));
const isPicked = computed(() => early.picked.value === seat);
const warning = computed(() => {
  if (own.value.some(early.cards.isLeftOver)) return 'Left over';
  return own.value.some(({ doubted, answered }) => doubted || answered !== null) ? 'Check' : null;
});

const place = useTemplateRef('place');
watch(
  [isPicked, () => own.value.length],
  () => isPicked.value && place.value?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
);
</script>

<template>
  <div ref="place" class="place" :class="{ picked: isPicked }" :style="{ '--seat': holder?.colour }">
    <slot />
    <div class="column side">
      <PhoneSign :seat="seat" />
      <button
        v-if="early.hasPile(seat)"
        class="pick"
        :aria-label="`Type early for seat ${seat + 1}`"
        :title="`Type cards that ${holder?.name} has turned early (Tab)`"
        :aria-pressed="isPicked"
        :disabled="!isPicked && !early.canPick(seat)"
        @click="early.pick(isPicked ? null : seat)"
      >
        <GameIcon :path="cardPlay" />
      </button>
    </div>
    <div
      v-if="own.length"
      class="row wrap all-columns waiting"
      role="group"
      :aria-label="`Waiting for ${holder?.name}`"
    >
      <button
        v-for="(each, i) in own"
        :key="i"
        class="plain one"
        :title="`Throw away this ${cardName(each.card)}, as turned in error`"
        @click="early.throwAway([each])"
      >
        <PlayingCard :card="each.card" />
      </button>
      <span class="push" :class="warning ? 'tone-bad' : 'soft'">{{ warning ?? 'Waiting' }}</span>
      <button v-if="warning" title="Use them as they come due" @click="early.cards.keep(seat)">Keep</button>
      <button
        aria-label="Throw all away"
        title="Throw all away, as turned in error"
        @click="early.throwAway(own)"
      >
        <GameIcon :path="bin" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.place {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  border-radius: 0.35em;
}
.place + .place {
  margin-top: var(--seat-gap, 0.35rem);
}
.picked {
  outline: 0.15rem solid var(--seat);
  background: color-mix(in srgb, var(--seat) 30%, var(--night));
}
.side {
  align-items: center;
  justify-content: center;
}
.side:has(*) {
  margin-left: 0.2rem;
}
.pick {
  flex: 1;
  border-radius: 0.35em;
  padding: 0 var(--pick-padding, 0.3em);
  background: var(--panel);
  color: var(--soft);
}
.waiting {
  gap: 0.2rem;
  padding: 0.2rem 0 0.1rem 0.3rem;
}
.waiting button {
  min-height: 1.5em;
  padding: 0 0.3em;
}
.waiting .one {
  border: 0;
  padding: 0;
  font-size: 0.77em;
}
</style>
