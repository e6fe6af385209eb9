<script setup lang="ts">
import { type Support, supportCost, supportCrew, supportSchema, type Team } from '../../rules/teams/team';
import { valueOfField } from '../../../../renderer/kit/widgets/fields';

const crew = defineModel<Support[]>('crew', { required: true });
const names = defineModel<Team['crewNames']>('names');
</script>

<template>
  <ul class="bare-list">
    <li v-for="kind in supportSchema.options" :key="kind" class="ruled">
      <div class="row">
        <label class="row"
          ><input v-model="crew" type="checkbox" :value="kind" /><b>{{ kind }}</b></label
        >
        <input
          v-if="crew.includes(kind)"
          class="called push"
          maxlength="60"
          placeholder="Name, if you like"
          :aria-label="`${kind}'s name`"
          :value="names?.[kind]"
          @input="names = { ...names, [kind]: valueOfField($event) }"
        />
        <span :class="{ 'push soft': !crew.includes(kind) }">{{ supportCost }}</span>
      </div>
      <small class="soft">{{ supportCrew[kind] }}</small>
    </li>
  </ul>
</template>

<style scoped>
.row {
  min-height: 1.45rem;
}
.called {
  width: 9.5rem;
  border-radius: 0.3em;
  padding: 0 0.4em;
}
</style>
