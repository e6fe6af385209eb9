<script setup lang="ts">
import { computed } from 'vue';
import { capital, count } from '../../../../engine/words';
import { type League, problemsOf, type Team } from '../../rules/teams/team';
import { lightened } from '../../rules/teams/colours';
import BudgetLine from './BudgetLine.vue';

const { team, league } = defineProps<{ team: Team; league: League; taken: boolean; mark?: string }>();
const emit = defineEmits<{ pick: [] }>();

const legal = computed(() => problemsOf(team, league).length === 0);
</script>

<template>
  <article class="column" :aria-label="team.name" :style="{ borderColor: lightened(team.colour) }">
    <h3 class="one-line" :title="team.name" :style="{ color: lightened(team.colour) }">{{ team.name }}</h3>
    <small v-if="mark" class="tone-big">{{ capital(mark) }}</small>
    <small class="soft one-line" :title="team.skaters.map(({ name }) => name).join('\n')">
      {{ [count(team.skaters.length, 'skater'), ...team.crew].join(' · ') }}
    </small>
    <BudgetLine :team="team" :league="league" :most="1" />
    <div class="row actions">
      <button type="button" class="primary" :disabled="taken || !legal" @click="emit('pick')">
        {{ taken ? 'Taken' : 'Pick' }}
      </button>
      <slot />
    </div>
  </article>
</template>

<style scoped>
article {
  gap: 0.25rem;
  border-top: 0.3rem solid;
  border-radius: 0.7rem;
  padding: 0.6rem 0.8rem 0.7rem;
  background: var(--deep);
}
.actions {
  flex-wrap: wrap;
  gap: 0;
  margin-top: auto;
  padding-top: 0.3rem;
  white-space: nowrap;
}
.primary {
  margin-right: auto;
  padding: 0.28em 0.6em;
}
:slotted(button) {
  padding: 0.28em 0.3em;
  font-size: 0.92rem;
}
</style>
