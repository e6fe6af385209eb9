<script setup lang="ts">
import ComicPiece from './ComicPiece.vue';
import './motions.css';
import { scenes } from './scenes';
import type { MomentName, Script } from './scripts';

/** Plays one of the `scenes` as a panel of a comic. What is in it is measured in `--u`, a hundredth of its width. */
const { moment } = defineProps<{ moment: { name: MomentName; script: Script } }>();
const { name, script } = moment;

const { strip, small, punch = 0.25, pieces } = scenes[name];
const isDraw = name === 'final-whistle' && script.star.seat !== script.foil.seat;
const colour = isDraw || name === 'interval' ? '#ffe483' : script.star.colour;
const height = strip ? 170 : 440;
const floor = height - (strip ? 26 : 75);
const edge = `M${height / 9} 4H996L${1000 - height / 9} ${height - 4}H4Z`;
const rays = Array.from({ length: 14 }, (_, i) => {
  const far = (turn: number) =>
    [Math.cos((turn * Math.PI) / 7), Math.sin((turn * Math.PI) / 7)].map((part) => Math.round(part * 900));
  return `M0 0L${far(i)}L${far(i + 0.45)}Z`;
}).join('');
const heads = Array.from({ length: 34 }, (_, i) => {
  const [x, y] = [i * 30 + 8, floor - 52 - ((i * 7) % 4) * 5];
  return `M${x - 19} ${floor}V${y + 26}q0-10 10-12a13 13 0 1 1 18 0q10 2 10 12V${floor}Z${i % 3 ? '' : `M${x + 12} ${y + 22}l9-44l7 2l-8 44Z`}`;
}).join('');
</script>

<template>
  <div
    class="comic"
    :class="[strip ? 'strip' : 'splash', { small, high: script.high }]"
    :style="{ '--team': colour, '--letters': script.headline.length, '--punch': `${punch}s` }"
  >
    <svg class="backdrop" :viewBox="`0 0 1000 ${height}`">
      <clipPath :id="`comic-${height}`"><path :d="edge" /></clipPath>
      <g :clip-path="`url(#comic-${height})`">
        <path :d="edge" :fill="colour" />
        <path :d="edge" fill="#2a1650" opacity="0.42" />
        <path
          :d="rays"
          :transform="`translate(${strip ? 230 : 500} ${floor - 70})`"
          :fill="colour"
          opacity="0.55"
        />
        <template v-if="!strip">
          <path :d="heads" fill="#12101f" opacity="0.3" />
          <path :d="`M0 ${floor - 10}H1000`" stroke="#ff3d7f" stroke-width="9" />
        </template>
        <path :d="`M0 ${floor}H1000V${height}H0Z`" fill="#485688" stroke="#12101f" stroke-width="4" />
        <path v-if="strip" d="M490 0H1000V170H471Z" fill="#12101f" />
      </g>
      <path :d="edge" fill="none" stroke="#12101f" stroke-width="18" stroke-linejoin="round" />
      <path :d="edge" fill="none" stroke="#fff" stroke-width="6" stroke-linejoin="round" />
    </svg>
    <ComicPiece v-for="(piece, i) in pieces" :key="i" :piece="piece" :script="script" />
    <p class="headline">{{ script.headline }}</p>
    <p class="fact one-line">{{ script.fact }}</p>
  </div>
</template>

<style scoped>
.comic {
  --from: translateX(-110%);
  --u: min(0.94cqw, 1.75cqh);
  position: absolute;
  left: calc(50% - 50 * var(--u));
  width: calc(100 * var(--u));
  font: italic 800 1em/1 var(--display);
  animation: comic-enter 0.22s ease-out;
}
.splash {
  top: calc(50% - 21 * var(--u));
}
.strip {
  bottom: calc(1.5 * var(--u));
}
.small {
  --u: min(0.58cqw, 1.05cqh);
}
.strip.high {
  bottom: calc(100% - 27 * var(--u));
}
.backdrop {
  display: block;
  overflow: visible;
}
.headline {
  --from: scale(0.3);
  position: absolute;
  color: #fff;
  text-transform: uppercase;
  white-space: nowrap;
  animation: comic-fade-in 0.25s var(--punch) backwards cubic-bezier(0.2, 1.4, 0.6, 1);
}
.fact {
  --from: translateX(1.5em);
  position: absolute;
  font-size: max(var(--least), 3.6 * var(--u));
  line-height: 1.25;
  animation: comic-fade-in 0.25s calc(var(--punch) + 0.15s) backwards ease-out;
}

.splash .headline {
  top: calc(-5.5 * var(--u));
  left: calc(7 * var(--u));
  font-size: calc(min(15, 170 / var(--letters)) * var(--u));
  paint-order: stroke;
  rotate: -4deg;
  text-shadow: 0.07em 0.08em 0 #12101f;
  -webkit-text-stroke: 0.11em #12101f;
}
.splash .fact {
  right: calc(7 * var(--u));
  bottom: calc(-2.6 * var(--u));
  max-width: 86%;
  border: 0.12em solid #12101f;
  padding: 0 0.6em;
  background: #ffe483;
  color: #12101f;
  font-size: max(var(--least), 4.6 * var(--u));
}
.strip .headline {
  top: calc(1.4 * var(--u));
  left: 51%;
  color: var(--team);
  font-size: calc(min(8.4, 104 / var(--letters)) * var(--u));
}
.strip .fact {
  bottom: calc(1.7 * var(--u));
  left: 50.5%;
  max-width: 47%;
  padding-right: 0.2em;
  color: #fff;
  font-style: normal;
  font-weight: 600;
}
</style>
