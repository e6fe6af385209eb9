<script setup lang="ts">
import { inject } from 'vue';
import { assertDefined } from '../../../../engine/refusal';
import { count } from '../../../../engine/words';
import { maxCrews } from '../../rules/entrants';
import type { HouseRules } from '../../rules/wildlife/house-rules';
import ModalDialog from '../../../../renderer/kit/widgets/ModalDialog.vue';
import PairedBars from '../../../../renderer/kit/widgets/PairedBars.vue';
import { botLevels } from '../../../../renderer/kit/widgets/seats';
import { trialTable, useTrial } from './trial';

const { rules } = defineProps<{ rules: HouseRules }>();
const table = assertDefined(inject(trialTable), 'a game being set up')();
const { crews, games, level, progress, plots, baseline } = useTrial(rules, table);
const series: [string, string] = ['These rules', baseline];
</script>

<template>
  <ModalDialog :title="`${rules.name}, tried by bots`" :width="66">
    <div class="row">
      <select v-model="games" aria-label="Games">
        <option v-for="n in [50, 200, 1000]" :key="n" :value="n">{{ n }} games</option>
      </select>
      of
      <select v-model="crews" aria-label="Crews">
        <option v-for="n in maxCrews" :key="n" :value="n">{{ count(n, 'crew') }}</option>
      </select>
      <select v-model="level" aria-label="Level of the bots">
        <option v-for="[id, name] in botLevels" :key="id" :value="id">{{ name }} bots</option>
      </select>
      <span class="one-line">on {{ table.lagoon.chart.name }}</span>
    </div>
    <div class="results stack">
      <label v-if="progress !== null" class="stack running"
        >Bots are playing these rules, and then {{ baseline }}: {{ Math.round(2 * games * progress) }} of
        {{ 2 * games }} games<progress :value="progress"
      /></label>
      <template v-else-if="plots">
        <p role="status">
          On average a game takes <b class="tone-big">{{ plots.turns[0] }} turns</b>, against
          <b>{{ plots.turns[1] }}</b> with {{ baseline }}.
          <span v-if="plots.timeCalled" class="tone-bad"
            >Nobody got out in {{ plots.timeCalled }} of the games, and time was called.</span
          >
        </p>
        <div class="split plots">
          <PairedBars title="Length in turns, % of games" :series="series" :groups="plots.lengths" />
          <PairedBars title="Wins by seat, % of games" :series="series" :groups="plots.wins" />
        </div>
        <p class="soft">
          Bots are not people, and a share of {{ games }} games can be out by
          {{ Math.round(100 / Math.sqrt(games)) }} points by luck alone.
        </p>
      </template>
    </div>
  </ModalDialog>
</template>

<style scoped>
.results {
  min-height: 23.5rem;
}

.running {
  width: 60%;
  margin: 9rem auto;
}

progress {
  width: 100%;
  height: 1.4rem;
  accent-color: var(--brass);
}

.plots {
  --split: 1.4fr;
  gap: 0.7rem;
}

[role='status'] {
  font-size: 1.15rem;
}
</style>
