<script setup lang="ts">
import type { StaticData } from '../../rules/bout';
import { cardOf } from '../../rules/cards/cards';
import { shortName } from '../../rules/words/names';
import PlayingCard from '../../../../renderer/kit/cards/PlayingCard.vue';
import ActionButton from '../../../../renderer/kit/input/ActionButton.vue';
import type { HandPlay } from '../model/hand-play';
import ThrustControl from '../panels/ThrustControl.vue';
import TwoCards from '../panels/TwoCards.vue';

defineProps<{ cards: HandPlay; staticData: StaticData }>();

const tilt = (i: number, of: number) => ({
  rotate: `${(i - (of - 1) / 2) * 2.2}deg`,
  marginTop: `${(i - (of - 1) / 2) ** 2 * 0.016}rem`,
});
</script>

<template>
  <div class="row controls">
    <div
      class="fan"
      :class="{ captioned: cards.purpose === 'pace' }"
      role="group"
      aria-label="Your hand"
      @mouseleave="cards.select({ marked: null })"
    >
      <button
        v-for="(held, i) in cards.hand"
        :key="held"
        :class="{ picked: cards.picked.includes(held), marked: held === cards.marked }"
        :style="cards.purpose === 'pace' ? undefined : tilt(i, cards.hand.length)"
        @mousemove="cards.select({ marked: held })"
        @click="cards.click(held)"
      >
        <PlayingCard :card="cardOf(held)" />
        <b v-if="cards.numberOf(held)" class="place">{{ cards.numberOf(held) }}</b>
        <small v-if="cards.captionOf(held)">{{ cards.captionOf(held) }}</small>
      </button>
    </div>
    <ThrustControl
      v-if="cards.purpose === 'play'"
      :thrust="cards.thrust"
      :choices="cards.thrusts"
      :has-deck="cards.hasDeck"
      @thrust="cards.setThrust"
      @deck="cards.deck.run"
    />
    <div class="decide">
      <div v-if="cards.laysSeveral" class="row slots">
        <button
          v-for="(skater, slot) in cards.skaters"
          :key="slot"
          :aria-pressed="slot === cards.slot"
          @click="cards.select({ slot })"
        >
          {{ skater.place + 1 }} {{ shortName(staticData, skater) }}
        </button>
      </div>
      <div v-else class="row">
        <TwoCards v-if="cards.choosesSpeed" :cards="cards" />
        <span class="one-line" role="status">{{ cards.preview?.words }}</span>
      </div>
      <div class="row">
        <ActionButton
          v-for="(action, i) in cards.buttons"
          :key="i"
          class="rigid"
          :class="{ primary: i === 0 }"
          :action="action"
        />
        <span v-if="cards.laysSeveral" class="one-line" role="status">{{ cards.preview?.words }}</span>
        <i v-if="cards.reason" class="soft reason">{{ cards.reason }}.</i>
      </div>
    </div>
  </div>
</template>

<style scoped>
.controls {
  height: 4.4rem;
}
.fan {
  display: flex;
  flex: none;
  align-items: start;
  padding: 0.6rem 0.5rem 0 0.3rem;
}
.fan button {
  position: relative;
  margin-right: -0.12rem;
  border: 0;
  border-radius: 0.3rem;
  padding: 0;
  background: none;
  font-size: 1.1rem;
  transition: translate 0.08s;
}
.captioned {
  gap: 0.75rem;
  padding-top: 0;
}
.fan small {
  position: absolute;
  top: calc(100% + 0.15rem);
  color: var(--text);
  font-size: 0.72rem;
  line-height: 1;
}
.reason {
  flex: 1;
  font-size: 0.9rem;
  line-height: 1.1;
  white-space: normal;
}
.picked {
  box-shadow: 0 0 0 0.17rem var(--brass);
  translate: 0 -0.55rem;
}
.marked {
  z-index: 1;
  outline: 2px solid var(--text);
  outline-offset: 2px;
}
.place {
  position: absolute;
  bottom: -0.8rem;
  width: 1.2rem;
  border-radius: 50%;
  background: var(--gold);
  color: var(--ink);
  font-size: 0.9rem;
}
.decide {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.3rem;
  margin-left: 0.4rem;
  white-space: nowrap;
}
.slots {
  gap: 0.2rem;
  font-size: 0.85rem;
}
.slots button {
  padding: 0.15em 0.5em;
}
@media (width < 54rem), (height < 30rem) {
  .controls {
    height: auto;
  }
  .fan button {
    font-size: 1rem;
  }
  .captioned {
    padding-bottom: 0.9rem;
  }
  .decide {
    display: flex;
    flex-basis: 100%;
    flex-wrap: wrap;
    align-items: center;
    min-width: 0;
  }
}
</style>
