<script setup lang="ts">
import { computed } from 'vue';
import { count, ordinal } from '../../../../engine/words';
import type { BogATen } from '../../rules';
import { launchOf } from '../../rules/night/crew-perks';
import { crewAt } from '../../rules/play';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import { crewColours } from '../model/look';
import { pursuitOf } from '../model/pursuit';
import AwaitedMark from '../panels/AwaitedMark.vue';
import CrewBadges from '../panels/CrewBadges.vue';
import CrewEmblem from '../panels/CrewEmblem.vue';
import CrewHoldings from '../panels/CrewHoldings.vue';

const { seat } = defineProps<{ seat: number; turns: number; place: number; leads: boolean }>();
const play = useOpenGame<BogATen>();
const crew = computed(() => crewAt(play.value.view, seat));
const isAwaited = computed(() => play.value.askings.some(({ question }) => question.seat === seat));
</script>

<template>
  <li
    class="crew"
    :class="{ leads, awaited: isAwaited, away: !['playing', 'escaped'].includes(crew.status) }"
    :style="{ '--crew': crewColours[crew.colour] }"
  >
    <b class="place">{{ ordinal(place) }}<CrewEmblem :colour="crew.colour" /></b>
    <span class="line">
      <bdi class="name one-line">{{ crew.name }}</bdi>
      <CrewBadges :crew="crew" />
      <span v-if="launchOf(crew)" class="launch-name"
        ><bdi class="one-line soft">{{ launchOf(crew) }}</bdi></span
      >
    </span>
    <span class="line">
      <AwaitedMark :seat="seat" />
      <span class="pursuit one-line">{{ pursuitOf(play.staticData, play.view, crew) }}</span>
    </span>
    <b
      v-if="turns > 0 && turns < Infinity"
      class="turns"
      role="img"
      :aria-label="`about ${count(turns, 'turn')} from escaping`"
      >{{ turns }}</b
    >
    <CrewHoldings class="holdings" :crew="crew" :static-data="play.staticData" />
  </li>
</template>

<style scoped>
.crew {
  display: grid;
  flex: 0 1 4.2em;
  grid-template:
    'place name turns' minmax(0, 1fr) 'place pursuit turns' minmax(0, 1fr)
    'place holdings holdings' minmax(0, 1fr) / 1.9em minmax(0, 1fr) auto;
  column-gap: 0.3em;
  min-height: 0;
  border-radius: 0.35em;
  padding-right: 0.3em;
  align-items: center;
  background: var(--panel);
  line-height: 1;
}
.awaited {
  background: color-mix(in srgb, var(--crew) 22%, var(--panel));
  box-shadow: 0 0 0 0.07em var(--crew);
}
.away {
  background: var(--night);
  color: var(--soft);
}
.place {
  display: grid;
  grid-area: place;
  align-self: stretch;
  place-content: center;
  justify-items: center;
  gap: 0.15em;
  border-radius: 0.35em 0 0 0.35em;
  background: var(--crew);
  color: var(--ink);
}
.place > svg {
  font-size: 1.4em;
}
.line {
  display: flex;
  grid-column: 2;
  align-items: center;
  gap: 0.3em;
}
/* Its box is taller than its line, so that the tails of letters are not cut off. */
.name,
.pursuit {
  margin-block: -0.15em;
  line-height: 1.3;
}
.name {
  font: max(var(--least), min(1.15em, var(--row) / 3.3)) / 1.25 var(--display);
}
/* It gives way to the crew's own name. */
.launch-name {
  display: flex;
  flex: 1 1 0;
  margin-block: -0.15em;
  font-size: var(--least);
  font-style: italic;
  line-height: 1.3;
  container: launch / inline-size;
}
.launch-name bdi {
  padding-right: 0.15em;
}
@container launch (width < 3em) {
  .one-line {
    display: none;
  }
}
.turns {
  grid-area: turns;
  border-radius: 0.2em;
  padding: 0 0.12em;
  font: 1.8em/1 var(--display);
}
.leads .turns {
  background: var(--gold);
  color: var(--ink);
}
.holdings {
  grid-area: holdings;
  font-size: max(var(--least), 0.9em);
}
/* Nothing is taller than its line. What a crew is after says enough of its searches. */
.crew :deep(:is(.idol, .crew-men > *)) {
  font-size: 0.95em;
}
.crew :deep(.tokens b) {
  line-height: 0.85;
}
.crew :deep(.searches) {
  display: none;
}
[data-contrast='high'] .crew {
  box-shadow: 0 0 0 0.06em var(--ink);
}
[data-contrast='high'] .awaited {
  background: color-mix(in srgb, var(--crew) 45%, var(--panel));
  box-shadow: 0 0 0 0.14em var(--ink);
}
</style>
