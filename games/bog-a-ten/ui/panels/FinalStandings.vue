<script setup lang="ts">
import trophy from 'game-icon:laurels-trophy';
import { computed } from 'vue';
import type { Outcome } from '../../../../engine/game';
import { count } from '../../../../engine/words';
import type { BogATen } from '../../rules';
import type { Crew, State } from '../../rules/state';
import BoardPanel from '../../../../renderer/kit/board/BoardPanel.vue';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import CrewEmblem from './CrewEmblem.vue';
import GameStory from './GameStory.vue';
import { hasRace } from '../model/beats';
import { crewColours } from '../model/look';

const { view, outcome } = defineProps<{ view: State; outcome: Outcome }>();
const play = useOpenGame<BogATen>();

/** What a crew is ranked by (B29, B30). */
function record(crew: Crew): string {
  const men = count(crew.men, 'survivor');
  const launch = crew.integrity > 0 ? `integrity ${crew.integrity}` : 'no launch';
  if (crew.status === 'retired' || crew.status === 'eliminated') return crew.status;
  if (crew.status === 'escaped')
    return `escaped ${crew.outOn ? `on turn ${crew.outOn}` : 'with an idol'}, ${men}, ${launch}`;
  const facts = [crew.idol && 'an idol', crew.stonesPassed > 0 && count(crew.stonesPassed, 'stone')];
  return [...facts.filter(Boolean), count(crew.tokens.red + crew.tokens.black, 'token'), men, launch].join(
    ', ',
  );
}

const rows = computed(() =>
  view.crews
    .map((crew, seat) => ({ crew, seat, place: outcome.places[seat] ?? 0 }))
    .sort((a, b) => a.place - b.place),
);
</script>

<template>
  <BoardPanel
    at="middle"
    :class="{ crowded: rows.length > 4, charted: play.epilogue && hasRace(play.epilogue) }"
    aria-label="Result"
    tabindex="0"
  >
    <GameIcon v-if="outcome.winners.length" class="trophy" :path="trophy" />
    <ol class="bare-list">
      <li
        v-for="{ crew, seat, place } in rows"
        :key="seat"
        :class="{ winner: outcome.winners.includes(seat) }"
      >
        <span>{{ place }}</span>
        <bdi class="one-line seat-name" :style="{ '--seat': crewColours[crew.colour] }"
          ><CrewEmblem :colour="crew.colour" /> {{ crew.name }}</bdi
        >
        <span class="soft record">{{ record(crew) }}</span>
      </li>
    </ol>
    <GameStory
      v-if="play.epilogue"
      :static-data="play.staticData"
      :view="view"
      :outcome="outcome"
      :epilogue="play.epilogue"
    />
  </BoardPanel>
</template>

<style scoped>
section {
  animation: arrive 0.5s 0.2s backwards;
}
/* It comes on when the last scene has gone off, and in a hurry that scene has yet to begin. */
section:has(~ [data-moment]),
[data-hurried] section {
  opacity: 0;
  animation: none;
}
.trophy {
  display: block;
  margin: 0 auto 0.1em;
  color: var(--brass);
  font-size: 4.2em;
}
ol {
  display: grid;
  grid-template-columns: auto minmax(4em, auto) auto;
  align-items: baseline;
  gap: 0.15em 0.9em;
}
li {
  display: contents;
  font: 1.2em var(--display);
}
.winner {
  font-size: 1.7em;
}
.record {
  font: 500 1rem var(--font);
  white-space: nowrap;
}
.game-story {
  display: grid;
  gap: 0.25em;
  line-height: 1.15;
}
ol + .game-story:has(*) {
  margin-top: 0.4em;
}
.game-story :deep(b) {
  color: var(--brass);
}
.charted {
  width: 56em;
}
.charted ol {
  justify-content: center;
}
.trophy:has(~ .game-story > *) {
  display: none;
}
@keyframes arrive {
  from {
    opacity: 0;
    scale: 0.9;
  }
}

@media (height < 480px) {
  .trophy {
    display: none;
  }
  li,
  .winner {
    font-size: 1em;
  }
  .record {
    font-size: 0.8rem;
    white-space: normal;
  }
}

.for-the-room section {
  --wide: 34;
  --high: 21;
}
.for-the-room ol {
  grid-template-columns: auto minmax(7em, auto) minmax(14em, auto);
  align-items: center;
  column-gap: 0.6em;
}
.for-the-room .crowded ol {
  row-gap: 0.3em;
}
.for-the-room .record {
  font-size: var(--scene);
  line-height: 1.05;
  white-space: normal;
}
.for-the-room .crowded .winner {
  font-size: 1.4em;
}
/* There is room for the list or for the chart, which names every crew in its place. */
@media (aspect-ratio < 1.7) {
  .for-the-room .crowded.charted ol {
    display: none;
  }
}
.for-the-room .charted li:nth-child(n + 2),
.for-the-room .crowded:not(.charted) .game-story,
.for-the-room .crowded .trophy,
.for-the-room li:nth-child(n + 9) {
  display: none;
}
</style>
