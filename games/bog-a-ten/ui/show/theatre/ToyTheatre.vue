<script setup lang="ts">
import { provide } from 'vue';
import CrewEmblem from '../../panels/CrewEmblem.vue';
import { crewColours } from '../../model/look';
import type { Bill } from '../happenings';
import { crewOnStage } from './crew-on-stage';
import FarShore from './FarShore.vue';
import TempleHall from './TempleHall.vue';

/**
 * A Victorian toy theatre. Its stage is 200 by 90, and in it one `cqw` is two of those units. The default slot is for
 * cut-outs, and `backcloth` for SVG that never moves. `punch` is the second at which the remark appears.
 */
const { bill, punch = 0.9 } = defineProps<{
  bill: Bill;
  sky: keyof typeof skies;
  sun?: [x: number, y: number, radius: number];
  punch?: number;
}>();

const skies = {
  storm: 'linear-gradient(#1b1235, #4a2f6b 45%, #7fb09a 75%)',
  day: 'linear-gradient(#5fb4d6, #f6e9c0 68%)',
  dusk: 'linear-gradient(#59306b, #e2693f 40%, #ffd27a 68%)',
  night: 'linear-gradient(#0a1230, #27467a 75%)',
  temple: 'radial-gradient(at 55% 45%, #b98a48, #5e4526 55%, #261b10)',
};

provide(crewOnStage, bill.crew?.colour ?? 'white');
</script>

<template>
  <div class="theatre" :class="[{ small: bill.small }, bill.corner]">
    <div class="boards" :style="{ backgroundImage: skies[sky] }">
      <svg viewBox="0 0 200 90">
        <TempleHall v-if="sky === 'temple'" />
        <FarShore v-else :sky="sky" :sun="sun ?? [150, 20, 8]" />
        <slot name="backcloth" />
      </svg>
      <slot />
      <svg
        v-for="side in ['near-side', 'far-side']"
        :key="side"
        class="curtain"
        :class="side"
        viewBox="0 0 20 90"
      >
        <path d="M0 0H20Q18 34 4 54Q9 72 8 90H0Z" fill="#8e1f22" stroke="#3c0b0e" stroke-width="0.6" />
        <path
          d="M14 0Q13 30 3 52M8 0Q8 28 2 50M3 57Q5 74 4 90"
          fill="none"
          stroke="#5c1115"
          stroke-width="1.6"
        />
        <path d="M17.4 0Q16 28 6 48M11 0Q10.6 22 6 40" fill="none" stroke="#bd3a35" stroke-width="0.9" />
        <path d="M0 53L5 54.5M5 55v5" stroke="#f0bf55" stroke-width="2" stroke-linecap="round" />
      </svg>
    </div>
    <div class="bill">
      <b>{{ bill.title }}</b>
      <span :style="{ animationDelay: `${punch}s` }">{{ bill.remark }}</span>
    </div>
    <p v-if="bill.crew" class="billed" :style="{ background: crewColours[bill.crew.colour] }">
      <CrewEmblem :colour="bill.crew.colour" /><bdi class="one-line">{{ bill.crew.name }}</bdi>
    </p>
  </div>
</template>

<style scoped>
.theatre {
  --width: min(76cqw, 132cqh);
  --print: max(var(--least), 11px, var(--width) / 34);
  --headline: 1.9em;
  position: absolute;
  inset: 0;
  width: var(--width);
  height: fit-content;
  margin: auto;
  border: 0.14em solid #3d2a17;
  padding: 0.2em 0.2em 0;
  background: linear-gradient(#f3d488, #c9973f 70%, #f3d488);
  color: var(--ink);
  font-size: var(--print);
  animation: fly-in 0.25s ease-out;
}
/* Any scene keeps to its corner while the fight beside it is waiting for an aim. */
.small,
.aiming ~ * .theatre {
  --width: min(max(35cqw, 15 * var(--least), 170px), 80cqh);
  --print: max(var(--least), 11px, var(--width) / 21);
  --headline: 1.3em;
  inset-block: var(--down, 0.9em auto);
  inset-inline: var(--across, 0.5em auto);
}
.low {
  --down: auto 0.5em;
}
.right {
  --across: auto 0.5em;
}

/* An opaque layer of its own, so that the browser does not redraw the game's board behind it for each frame. */
.boards {
  position: relative;
  aspect-ratio: 200 / 90;
  overflow: clip;
  background-color: #000;
  container-type: inline-size;
  will-change: transform;
}
.boards > svg:first-child {
  display: block;
}
.curtain {
  position: absolute;
  top: 0;
  width: 10%;
  height: 100%;
}
.near-side {
  left: 0;
}
.far-side {
  right: 0;
  scale: -1 1;
}

.bill {
  display: grid;
  margin-block: 0.2em;
  outline: 0.06em solid #3d2a17;
  padding: 0.05em 0.3em 0.2em;
  background: radial-gradient(var(--paper) 40%, #e9d6a4);
  line-height: 1.15;
  text-align: center;
  overflow-wrap: anywhere;
}
.bill b {
  color: #7c1519;
  font: var(--headline) / 1.15 var(--display);
}
.bill span {
  font-weight: 600;
  animation: speak 0.25s backwards;
}
.billed {
  position: absolute;
  inset: -0.75em 0 auto;
  display: flex;
  align-items: center;
  gap: 0.2em;
  width: fit-content;
  max-width: 80%;
  margin: auto;
  border: 0.08em solid var(--ink);
  border-radius: 0.3em;
  padding: 0 0.5em 0 0.3em;
  font: 1em/1.25 var(--display);
}

[data-contrast='high'] .theatre {
  border-color: #000;
  background: #fff;
}
[data-contrast='high'] .bill {
  background: #fff;
}
[data-contrast='high'] .bill b {
  color: #000;
}

@keyframes fly-in {
  from {
    transform: translateY(-6cqh);
  }
}
@keyframes speak {
  from {
    opacity: 0;
  }
}
</style>
