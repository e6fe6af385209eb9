<script setup lang="ts">
import { suitSymbol } from '../../../../engine/cards';
import { formations } from '../../rules/pack/formations';
import { allLanes, lanes } from '../../rules/track';

/** D37: what each suit of pack card stands for. The diagrams are skated upwards, with the inside on the left. */
</script>

<template>
  <div class="formations" role="group" aria-label="Formations">
    <div v-for="{ name, suit, about, cells } in formations" :key="name">
      <b>{{ suitSymbol({ rank: 'A', suits: suit }) }} {{ name }}</b>
      <svg :viewBox="`0.4 -0.6 ${lanes + 0.2} 2.2`" aria-hidden="true">
        <rect v-for="lane in allLanes" :key="lane" :x="lane - 0.47" y="-0.5" width="0.94" height="2" />
        <circle v-for="([back, lane], post) in cells" :key="post" :cx="lane" :cy="back" r="0.38" />
      </svg>
      <small>{{ about }}</small>
    </div>
  </div>
</template>

<style scoped>
.formations {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 0.5em;
  text-align: center;
}
.formations > div {
  display: grid;
  align-content: start;
  justify-items: center;
  gap: 0.15em;
}
svg {
  width: min(100%, 5.5em);
}
rect {
  fill: var(--line);
}
circle {
  fill: var(--text);
}
small {
  font-size: 0.85em;
  line-height: 1.1;
}
</style>
