<script setup lang="ts">
import { computed } from 'vue';
import { budgets, costOfTeam, type League, problemsOf, type Team } from '../../rules/teams/team';

const { team, league, most = 2 } = defineProps<{ team: Team; league: League; most?: number }>();

const cost = computed(() => costOfTeam(team));
const left = computed(() => budgets[league] - cost.value);
const problems = computed(() => problemsOf(team, league));
</script>

<template>
  <div class="budget" role="status" aria-label="Cost">
    <p class="row baseline">
      <span
        ><b :class="{ 'tone-bad': left < 0 }">{{ cost }}</b> of {{ budgets[league] }} points</span
      >
      <span class="push" :class="left < 0 ? 'tone-bad' : 'soft'">{{
        left < 0 ? `${-left} over` : `${left} left`
      }}</span>
    </p>
    <div class="bar">
      <div
        :class="{ over: left < 0 }"
        :style="{ width: `${Math.min(100, (100 * cost) / budgets[league])}%` }"
      />
    </div>
    <p v-if="problems.length === 0" class="tone-good verdict">✓ Legal in the {{ league }} league.</p>
    <p v-for="problem in problems.slice(0, most)" :key="problem" class="tone-bad verdict">{{ problem }}</p>
    <p v-if="problems.length > most" class="tone-bad verdict" :title="problems.slice(most).join('\n')">
      And {{ problems.length - most }} more.
    </p>
  </div>
</template>

<style scoped>
.budget {
  display: grid;
  gap: 0.2rem;
}
b {
  font-size: 1.3em;
}
.bar {
  overflow: hidden;
  border-radius: 1rem;
  background: var(--night);
}
.bar div {
  height: 0.4rem;
  background: var(--brass);
}
.bar .over {
  background: var(--bad);
}
.verdict {
  font-size: 0.92rem;
}
</style>
