<script setup lang="ts">
import { computed } from 'vue';
import { percent } from '../../../engine/words';
import { useHost } from '../connection/host';
import { useOpenGame } from './open-game';

const host = useHost();
const play = useOpenGame();

const odds = computed(() => {
  const { asking, screens } = play.value;
  return host.showsHelp && asking?.forPerson ? screens.odds(play.value, asking.question) : [];
});
</script>

<template>
  <dl
    v-if="odds.length"
    class="odds"
    aria-label="Odds"
    title="Exact odds, from a new pack: Turncard does not count cards"
  >
    <div v-for="{ what, chance } in odds" :key="what">
      <dt class="soft">{{ what }}</dt>
      <dd>{{ percent(chance) }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  position: absolute;
  top: 0.4rem;
  right: 0.4rem;
  display: grid;
  grid-template-columns: auto auto;
  gap: 0 0.6em;
  margin: 0;
  border-radius: var(--radius);
  padding: 0.25em 0.55em;
  background: var(--scrim);
  font-size: max(var(--least), 0.88rem);
  pointer-events: none;
}

div {
  display: contents;
}

dd {
  margin: 0;
  font-weight: 700;
  text-align: right;
}

[data-contrast='high'] dl {
  box-shadow: var(--shadow);
}
@media (width < 54rem), (height < 30rem) {
  .console-screen dl {
    font-size: 0.75rem;
  }
}
</style>
