<script setup lang="ts">
import { computed } from 'vue';
import { soundLaunch } from '../../rules/crew';
import { fullSteam } from '../../rules/gambles/hurry';

/** A sound launch's move, where one of the chart's units is so many millimetres on paper. Full steam is shaded (B48). */
const { unit, steams } = defineProps<{ unit: number; steams: boolean }>();
const places = computed(() =>
  Array.from({ length: soundLaunch + (steams ? fullSteam.further : 0) + 1 }, (_, at) => at),
);
const ticks = computed(() => places.value.map((at) => `M${at * unit} 0v${at % 5 ? 1.2 : 2.4}`).join(''));
const numbered = computed(() => places.value.filter((at) => at % (unit < 0.8 ? 10 : 5) === 0));
const width = computed(() => (places.value.length - 1) * unit + 5);
</script>

<template>
  <div class="move-ruler row">
    <p>
      <b>Move ruler.</b> Cut it out<br />{{
        steams ? 'to use. Grey is full steam.' : 'to measure on this map.'
      }}
    </p>
    <svg
      :viewBox="`-2.5 -0.2 ${width} 7.4`"
      :width="`${width}mm`"
      height="7.4mm"
      role="img"
      aria-label="A move ruler"
    >
      <rect
        v-if="steams"
        :x="soundLaunch * unit"
        :width="fullSteam.further * unit"
        height="7"
        fill="#dfe4e7"
      />
      <rect x="-2.3" :width="width - 0.4" height="7" fill="none" stroke="#9aa5ad" stroke-width="0.15" />
      <path :d="ticks" stroke="currentColor" stroke-width="0.16" />
      <text
        v-for="at in numbered"
        :key="at"
        :x="at * unit"
        y="5.3"
        font-size="2.4"
        text-anchor="middle"
        fill="currentColor"
      >
        {{ at }}
      </text>
    </svg>
  </div>
</template>

<style scoped>
.move-ruler {
  gap: 2mm;
  font-size: 2.6mm;
  text-align: right;
}
</style>
