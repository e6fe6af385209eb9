<script setup lang="ts">
import { computed } from 'vue';
import type { Line } from '../../../../protocol/messages';
import { chapterName } from '../../game/chapters';
import { latestTurned } from '../../game/log';
import { useOpenGame } from '../../game/open-game';
import DrawnThing from '../../cards/DrawnThing.vue';

/** The cards of the current turn. A `brief` strip is smaller, and has no words. */
defineProps<{ brief?: boolean }>();
const emit = defineEmits<{ correct: [line: Line] }>();
const play = useOpenGame();
const cards = computed(() => latestTurned(play.value.screens, play.value, play.value.lines));
</script>

<template>
  <section
    class="row grow shrink strip"
    :class="{ brief }"
    :aria-label="`This ${play.screens.chapter.toLowerCase()}'s cards`"
  >
    <p v-if="cards[0] && !brief" class="soft">
      <b>{{ chapterName(play, cards[0].line.chapter) }}</b><br />
      <template v-if="!play.replay">{{
        cards.some(({ line }) => line.typed) ? 'Click to correct' : 'Dealt by the app'
      }}</template>
    </p>
    <p v-else-if="!brief" class="soft">
      The cards of each {{ play.screens.chapter.toLowerCase() }} will lie here.
    </p>
    <div
      class="scroller"
      :tabindex="cards.some(({ line }) => line.typed && !play.replay) || cards.length === 0 ? undefined : 0"
    >
      <div class="cards">
        <template v-for="(card, i) in cards" :key="card.id">
          <small v-if="!brief && card.who !== cards[i - 1]?.who" class="one-line soft">{{ card.who }}</small>
          <button
            :style="{ borderColor: card.colour ?? undefined }"
            :title="`${card.who}: ${card.purpose}`"
            :disabled="!card.line.typed || !!play.replay"
            @click="emit('correct', card.line)"
          >
            <DrawnThing :drawn="card.drawn" /></button
        ></template>
      </div>
    </div>
  </section>
</template>

<style scoped>
.strip {
  height: 3.4rem;
  padding: 0 1rem;
  background: var(--deep);
}
.brief {
  flex: 0 1 auto;
  max-width: 38%;
  height: 2.7rem;
  padding: 0 0.3rem;
}
p {
  flex: none;
  font-size: 0.85rem;
}
.scroller {
  display: flex;
  flex-direction: row-reverse;
  overflow-x: auto;
  scrollbar-width: thin;
}
.cards {
  display: flex;
  gap: 0.25rem;
  padding: 2px;
}
button {
  border-width: 0 0 4px;
  border-radius: 2px;
  padding: 0 0 2px;
  background: none;
  font-size: 0.85rem;
}
.brief button {
  font-size: 0.77rem;
}
button:disabled {
  opacity: 1;
}
small {
  flex: none;
  align-self: center;
  max-width: 4.5em;
  margin-left: 0.3em;
}
</style>
