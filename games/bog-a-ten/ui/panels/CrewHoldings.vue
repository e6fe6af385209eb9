<script setup lang="ts">
import glass from 'game-icon:magnifying-glass';
import steamer from 'game-icon:paddle-steamer';
import { computed } from 'vue';
import { count } from '../../../../engine/words';
import { soundLaunch } from '../../rules/crew';
import type { StaticData } from '../../rules/play';
import type { Crew } from '../../rules/state';
import { searchesLeft } from '../../rules/turn/search';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import CrewMen from './CrewMen.vue';
import { described } from './described';

/** A crew's men, launch, tokens and searches, in one line. */
const { crew, staticData } = defineProps<{ crew: Crew; staticData: StaticData }>();
const searches = computed(() => searchesLeft(staticData.options, crew));
</script>

<template>
  <span class="holdings spread bold">
    <CrewMen :crew="crew" />
    <span
      class="launch"
      :class="{ low: crew.integrity <= soundLaunch / 3, lost: crew.integrity === 0 }"
      :style="{ '--share': crew.integrity / soundLaunch }"
      v-bind="described(`integrity ${crew.integrity}`, `The launch's integrity`)"
    >
      <GameIcon :path="steamer" /> {{ crew.integrity }}
    </span>
    <span class="tokens">
      <b
        v-for="(held, colour) in crew.tokens"
        :key="colour"
        :class="[colour, { lost: held === 0 }]"
        v-bind="described(count(held, `${colour} token`))"
      >
        {{ held }}
      </b>
    </span>
    <span
      class="searches"
      :class="{ lost: searches === 0 }"
      v-bind="described(`${count(searches, 'search', 'searches')} left`, 'Searches left')"
    >
      <GameIcon :path="glass" />{{ searches }}
    </span>
  </span>
</template>

<style scoped>
.holdings {
  display: flex;
  align-items: center;
  gap: 0.3em;
  white-space: nowrap;
}
.lost {
  color: var(--soft);
  font-weight: 500;
}
.lost > svg {
  opacity: var(--faded);
}
.launch {
  --bar: var(--sound);
  flex: 1;
  max-width: 6em;
  border-radius: 0.3em;
  padding: 0 0.25em;
  background: linear-gradient(90deg, var(--bar) calc(var(--share) * 100%), var(--night) 0);
}
.low {
  --bar: var(--alarm);
}
.tokens {
  display: flex;
  gap: 0.15em;
}
.tokens b {
  min-width: 1.3em;
  border: 0.06em solid var(--paper);
  color: var(--paper);
  text-align: center;
}
.red {
  border-radius: 1em;
  background: var(--card-red);
}
.tokens .lost {
  border: 0.06em dashed var(--line);
  background: none;
  color: var(--soft);
}
.black {
  border-radius: 0.2em;
  background: #000;
}

[data-contrast='high'] .launch {
  box-shadow: 0 0 0 0.05em var(--ink);
}
</style>
