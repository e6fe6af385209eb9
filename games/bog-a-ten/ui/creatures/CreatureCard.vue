<script setup lang="ts">
import { computed } from 'vue';
import { capital } from '../../../../engine/words';
import type { StaticData } from '../../rules/play';
import { speciesOf } from '../../rules/wildlife/fauna';
import { habitsOf, hauntsOf } from '../../rules/words/habits';
import CreaturePortrait from './CreaturePortrait.vue';
import { portraits } from './portraits';

const { staticData, creature } = defineProps<{
  staticData: Pick<StaticData, 'fauna' | 'options'>;
  creature: string;
  withHaunts?: boolean;
}>();
const species = computed(() => speciesOf(staticData, creature));
</script>

<template>
  <article
    class="creature-card column"
    :style="{ '--hide': portraits[species.picture].colour }"
    :aria-label="capital(species.name)"
  >
    <header class="row">
      <h3>{{ capital(species.name) }}</h3>
      <b class="push nowrap">{{ species.hits }} hits</b>
    </header>
    <div class="row about">
      <CreaturePortrait class="likeness" :picture="species.picture" />
      <ul class="bare-list">
        <li v-for="habit in habitsOf(staticData, creature)" :key="habit">{{ habit }}</li>
      </ul>
    </div>
    <p v-if="withHaunts" class="haunts">{{ hauntsOf(staticData, creature).join(' · ') }}</p>
  </article>
</template>

<style scoped>
.creature-card {
  overflow: hidden;
  border: 0.14em solid var(--paper);
  border-radius: 0.6em;
  background: var(--paper);
  box-shadow: var(--shadow);
  color: var(--ink);
}

header {
  padding: 0.25em 0.6em;
  background: var(--hide);
  color: var(--paper);
}

h3 {
  min-width: 0;
  font-size: 1.2em;
  overflow-wrap: anywhere;
}

.about {
  flex: 1;
  padding: 0.45em 0.6em;
  line-height: 1.2;
}

li + li {
  margin-top: 0.2em;
}

.likeness {
  font-size: 3.8em;
}

.haunts {
  padding: 0.2em 0.7em;
  background: #ebe0c3;
  font-size: 0.85em;
}
</style>
