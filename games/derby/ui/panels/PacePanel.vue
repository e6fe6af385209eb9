<script setup lang="ts">
import { computed } from 'vue';
import type { Derby } from '../../rules';
import { of, seats } from '../../rules/bout';
import { teamName } from '../../rules/words/names';
import type { PaceWon } from '../../rules/words/pace';
import BoardPanel from '../../../../renderer/kit/board/BoardPanel.vue';
import PlayingCard from '../../../../renderer/kit/cards/PlayingCard.vue';
import { useLingering } from '../../../../renderer/kit/game/lingering';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import { isPaceNews, paceAsWon, paceBeingCalled } from '../model/pace-scene';
import { boutOf } from '../model/telling';
import TeamMark from './TeamMark.vue';

/** D37: the two pack cards, as they are chosen and when they are turned. It lies in the infield. */
const play = useOpenGame<Derby>();
const bout = computed(() => boutOf(play.value));

const justWon = useLingering<Derby, PaceWon>(({ fresh, view }) => {
  const events = fresh.flatMap((line) => line.events);
  if (view.activation?.block.declared || events.some(({ type }) => type === 'blocked')) return null;
  return events.findLast((event) => event.type === 'pace');
});

const scene = computed(() => {
  const { view, lines, asking } = play.value;
  if (view.phase !== 'skating' || asking?.question.for === 'lay-out') return null;
  if (view.jam?.bids) return paceBeingCalled(bout.value, view.jam.bids);
  const won = isPaceNews(bout.value)
    ? lines.flatMap(({ events }) => events).findLast((event) => event.type === 'pace')
    : justWon.value;
  return won ? paceAsWon(won) : null;
});
</script>

<template>
  <BoardPanel v-if="scene" at="bottom" class="pace" aria-label="Pack cards">
    <h2
      class="one-line"
      :class="{ 'seat-name': scene.winner !== null }"
      :style="{ '--seat': of(bout.teams, scene.winner ?? 0).colour }"
    >
      {{ scene.winner === null ? 'Who sets the pace?' : `${teamName(bout, scene.winner)} win the pace` }}
    </h2>
    <figure
      v-for="seat in seats"
      :key="seat"
      class="row"
      :class="{ home: seat === 0, won: seat === scene.winner }"
      :aria-label="teamName(bout, seat)"
    >
      <span v-if="scene.sides[seat].card === undefined" class="place" />
      <PlayingCard v-else :key="String(scene.winner)" class="lively" :card="scene.sides[seat].card" />
      <figcaption>
        <b class="seat-name" :style="{ '--seat': of(bout.teams, seat).colour }">
          <TeamMark :seat="seat" :colour="of(bout.teams, seat).colour" />{{ scene.sides[seat].title }}
        </b>
        {{ scene.sides[seat].note }}
      </figcaption>
    </figure>
    <p>{{ scene.verdict }}</p>
  </BoardPanel>
</template>

<style scoped>
.pace {
  --wide: 39;
  --high: 21;
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.25em 0.7em;
  width: 18.5em;
  padding: 0.25em 0.5em;
  font-family: var(--display);
  line-height: 1.1;
  pointer-events: none;
}
/* On a real table the prompt has the infield. */
.pace:not(.table-mode *) {
  inset: 0;
}
/* A block that has been settled lingers, and the next round's cards must not lie on it. */
:global(.board-panel.block:has(~ .pace)) {
  display: none;
}
h2,
p {
  grid-column: 1 / -1;
  justify-self: center;
  max-width: 100%;
  text-align: center;
}
h2 {
  padding-inline: 0.2em;
  font: italic 800 1.3em/1.1 var(--display);
  text-transform: uppercase;
}
figure {
  gap: 0.45em;
}
.home {
  flex-direction: row-reverse;
  text-align: right;
}
figcaption {
  text-wrap: balance;
}
figcaption b {
  display: block;
  font-size: max(var(--least), 1.05em);
  text-transform: uppercase;
  white-space: nowrap;
}
.place {
  flex: none;
  width: 2em;
  height: 2.75em;
  border: 0.08em dashed var(--soft);
  border-radius: 0.24em;
}
.card {
  animation: turn-over 0.25s ease-out;
}
.won .card {
  outline: 0.16em solid var(--gold);
  outline-offset: 0.05em;
}
@keyframes turn-over {
  from {
    transform: scaleX(0);
  }
}
</style>
