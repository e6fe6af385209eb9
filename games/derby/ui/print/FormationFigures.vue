<script setup lang="ts">
import { cardName } from '../../../../engine/cards';
import { formations } from '../../rules/pack/formations';
import { allLanes, lanes, pivotPost } from '../../rules/track';

const cell = 10;
const middleOf = (index: number) => (index + 0.5) * cell;
/** Seen from behind, with the inside lane on the left, as it is for a skater. */
const figures = Object.values(formations).map(({ name, suit, about, cells }) => ({
  ...{ name, about },
  pip: cardName({ rank: 'A', suits: suit }).slice(1),
  isRed: suit === 'H' || suit === 'D',
  blockers: cells.map(([back, lane], post) => ({
    at: `translate(${middleOf(lane - 1)} ${middleOf(back)})`,
    letter: post === pivotPost ? 'P' : post + 1,
  })),
  inWords: cells.map(([back, lane]) => `lane ${lane} ${back === 0 ? 'in front' : 'behind'}`).join(', '),
}));
</script>

<template>
  <div class="formations">
    <figure v-for="{ name, about, pip, isRed, blockers, inWords } in figures" :key="name">
      <svg
        :viewBox="`-7 -0.5 ${lanes * cell + 8} 27.5`"
        role="img"
        :aria-label="inWords"
        text-anchor="middle"
      >
        <path d="M-3.5 18V3M-6 6l2.5-3.5L-1 6" class="way" />
        <template v-for="lane in allLanes" :key="lane">
          <rect
            v-for="row in [0, 1]"
            :key="row"
            :x="(lane - 1) * cell"
            :y="row * cell"
            :width="cell"
            :height="cell"
          />
          <text :x="middleOf(lane - 1)" y="25" class="lane">{{ lane }}</text>
        </template>
        <g v-for="{ at, letter } in blockers" :key="letter" :transform="at">
          <circle r="4" />
          <text y="2" class="post">{{ letter }}</text>
        </g>
      </svg>
      <figcaption>
        <b
          ><span :class="{ red: isRed }">{{ pip }}</span> {{ name }}.</b
        >
        {{ about }}
      </figcaption>
    </figure>
  </div>
</template>

<style scoped>
.formations {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 1.2em;
  padding-top: 0.5em;
}
figure {
  margin: 0;
}
svg {
  display: block;
  width: 90%;
}
rect {
  fill: var(--print-tint);
  stroke: var(--print-rule);
  stroke-width: 0.3;
}
circle {
  fill: var(--print-accent);
}
.way {
  fill: none;
  stroke: var(--print-soft);
  stroke-width: 0.7;
}
.lane {
  fill: var(--print-soft);
  font-size: 4.2px;
}
.post {
  fill: #fff;
  font-size: 5.6px;
  font-weight: 700;
}
.red {
  color: var(--print-red);
}
</style>
