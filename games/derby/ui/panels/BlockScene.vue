<script setup lang="ts">
import { computed } from 'vue';
import { capital } from '../../../../engine/words';
import type { Derby } from '../../rules';
import { of } from '../../rules/bout';
import { shortName } from '../../rules/words/names';
import { useLingering } from '../../../../renderer/kit/game/lingering';
import PlayingCard from '../../../../renderer/kit/cards/PlayingCard.vue';
import BoardPanel from '../../../../renderer/kit/board/BoardPanel.vue';
import { centre, middleOf } from '../board/oval';
import { openBlock, type SettledBlock, settledBlock } from '../model/block-scene';
import { useOpenBout } from '../model/open-bout';
import TeamMark from './TeamMark.vue';

const { bout } = useOpenBout();

const settled = useLingering<Derby, SettledBlock>(({ fresh }) => {
  const events = fresh.flatMap((line) => line.events);
  const [blocked, before] = events.filter((event) => event.type === 'blocked').toReversed();
  if (!blocked) return events.some(({ type }) => type === 'skated') ? null : undefined;
  const itsOwn = events.slice(before ? events.indexOf(before) : 0, events.indexOf(blocked));
  return { blocked, foul: itsOwn.find((event) => event.type === 'foul') };
});

/** The block being played, or the one just settled. */
const scene = computed(() => {
  const isSkating = bout.value.state.phase === 'skating';
  return (
    openBlock(bout.value) ?? (settled.value && isSkating ? settledBlock(bout.value, settled.value) : null)
  );
});
const colourOf = (seat: number) => of(bout.value.teams, seat).colour;
</script>

<template>
  <BoardPanel
    v-if="scene"
    class="block"
    :at="middleOf(scene.at)[1] > centre[1] ? 'top' : 'bottom'"
    aria-label="Block"
  >
    <figure v-for="({ skater, cards, note }, i) in scene.sides" :key="i" :style="{ order: 2 * i }">
      <h2 class="seat-name one-line" :style="{ '--seat': colourOf(skater.seat) }">
        <TeamMark :seat="skater.seat" :colour="colourOf(skater.seat)" />{{ shortName(bout, skater) }}
      </h2>
      <div class="cards">
        <PlayingCard
          v-for="(card, j) in cards"
          :key="j"
          :card="card"
          :class="{ dodged: card && scene.dodged.includes(card) }"
        />
      </div>
      <figcaption>{{ note }}</figcaption>
    </figure>
    <b class="tone-big">{{ capital(scene.verdict) }}</b>
    <p v-if="scene.lines.length > 0" class="all-columns text-centre">{{ scene.lines.join(' ') }}</p>
  </BoardPanel>
</template>

<style scoped>
.block {
  --wide: 30;
  z-index: 2;
  display: grid;
  grid-template-columns: repeat(3, auto);
  align-items: center;
  gap: 0.1em 0.6em;
  pointer-events: none;
}
figure {
  display: grid;
  justify-items: center;
  gap: 0.15em;
  min-width: min(6.5em, 24vw);
  padding: 0 0.4em;
}
h2 {
  font-size: 1.17em;
  max-width: min(11em, 28vw);
}
.cards {
  display: flex;
  gap: 0.2em;
  height: 2.75em;
}
/* The line wraps to the width of the cards above it. */
p {
  order: 3;
  width: 0;
  min-width: 100%;
  line-height: 1.15;
}
.dodged {
  opacity: 0.5;
  rotate: -8deg;
}
.tone-big {
  order: 1;
  text-align: center;
  font: italic 800 1.7em/1 var(--display);
  text-transform: uppercase;
}
@media (height < 30rem) {
  .console-screen .block {
    font-size: 0.75em;
  }
}
</style>
