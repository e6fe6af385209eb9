<script setup lang="ts">
import swords from 'game-icon:crossed-sabres';
import hands from 'game-icon:shaking-hands';
import rifle from 'game-icon:winchester-rifle';
import { computed } from 'vue';
import type { Card } from '../../../../engine/cards';
import { capital, count } from '../../../../engine/words';
import { crewAt } from '../../rules/play';
import { handsOf, isPicture } from '../../rules/rivalry/brawl';
import type { Clash } from '../../rules/rivalry/clash';
import type { State } from '../../rules/state';
import { isHigh } from '../../rules/values';
import { goodsName } from '../../rules/words/phrases';
import PlayingCard from '../../../../renderer/kit/cards/PlayingCard.vue';
import BoardPanel from '../../../../renderer/kit/board/BoardPanel.vue';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import CrewEmblem from '../panels/CrewEmblem.vue';
import CrewMen from '../panels/CrewMen.vue';
import { crewColours } from '../model/look';

const { clash, view } = defineProps<{ clash: Clash; view: State; atTop: boolean }>();

const kinds = {
  shoot: { icon: rifle, label: 'Shooting', counts: isHigh },
  fight: { icon: swords, label: 'Hand to hand', counts: isPicture },
  trade: { icon: hands, label: 'Trade', counts: () => false },
};

/** What one side has turned, out of how many, and the words under that. */
function sideOf(i: 0 | 1): { cards: Card[]; men: number; words: string } {
  if (clash.do === 'trade')
    return { cards: [], men: 0, words: capital(`gives ${goodsName(i ? clash.take : clash.give)}`) };
  if (clash.do === 'fight') {
    const cards = handsOf(clash)[i];
    return { cards, men: clash.men[i], words: count(cards.filter(isPicture).length, 'picture') };
  }
  const { cards, men, at, target } = clash;
  if (i === 0) return { cards, men, words: count(cards.filter(isHigh).length, 'hit') };
  return {
    cards: [],
    men: 0,
    words: at === 'launch' ? `Launch: ${crewAt(view, target).integrity}` : 'Under fire',
  };
}

const sides = computed(() => [
  { crew: crewAt(view, clash.seat), ...sideOf(0) },
  { crew: crewAt(view, clash.target), ...sideOf(1) },
]);
</script>

<template>
  <BoardPanel :at="atTop ? 'top' : 'bottom'" class="clash row" :aria-label="kinds[clash.do].label">
    <div
      v-for="({ crew, cards, men, words }, i) in sides"
      :key="i"
      class="side"
      :style="{ '--crew': crewColours[crew.colour], order: 2 * i }"
    >
      <bdi class="one-line seat-name"><CrewEmblem :colour="crew.colour" /> {{ crew.name }}</bdi>
      <span v-if="men > 0" class="row cards">
        <PlayingCard
          v-for="n in men"
          :key="n"
          :card="cards[n - 1]"
          :class="{ counts: cards.slice(n - 1, n).some(kinds[clash.do].counts) }"
        />
      </span>
      <CrewMen v-else-if="clash.do === 'shoot'" class="targets" :crew="crew" />
      <b>{{ words }}</b>
    </div>
    <GameIcon class="kind" :path="kinds[clash.do].icon" />
  </BoardPanel>
</template>

<style scoped>
.clash {
  --wide: 32;
  gap: 1em;
  padding: 0.5em 1em;
}

.side {
  display: grid;
  justify-items: center;
  gap: 0.3em;
  min-width: 7em;
  max-width: 15em;
  text-align: center;
}

bdi {
  max-width: 8.8em;
  --seat: var(--crew);
  font: 1.25em var(--display);
}

.cards {
  gap: 0.35em;
}

.counts {
  outline: 0.16em solid var(--brass);
}

.targets {
  align-items: center;
  height: 1.72em;
  font-size: 1.6em;
}

b {
  font: 1.1em/1.15 var(--display);
}

.kind {
  order: 1;
  color: var(--brass);
  font-size: 3em;
}

@media (height < 480px) {
  :root:not(.table-screen) .clash {
    font-size: 0.75rem;
  }
}

.for-the-room .side {
  max-width: 11em;
}

.for-the-room .clash {
  gap: 0.5em;
  padding-inline: 0.7em;
}
</style>
