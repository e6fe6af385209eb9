<script setup lang="ts">
import { capital } from '../../../../engine/words';
import { leastRounds, type Terms } from '../../rules/league/plan';
import { jamsInHalf, leagueSchema, minutesInHalf } from '../../rules/setup';
import { budgets } from '../../rules/teams/team';
import NumberStepper from '../../../../renderer/kit/widgets/NumberStepper.vue';
import OneOf from '../../../../renderer/kit/widgets/OneOf.vue';

/** Once a season has `begun`, only the length of its bouts can change. */
defineProps<{ begun?: boolean }>();
const terms = defineModel<Terms>({ required: true });
const set = (change: Partial<Terms>) => (terms.value = { ...terms.value, ...change });
const setHalf = (halfLength: Terms['options']['halfLength']) =>
  set({ options: { ...terms.value.options, halfLength } });

const leagues = leagueSchema.options.map(
  (league) => [league, `${capital(league)} ${budgets[league]}`] as const,
);
const halves = [
  ...jamsInHalf.map((jams) => [String(jams), `${jams} jams`] as const),
  ['clock', 'Clock'] as const,
];
const legs = [
  ['1', 'Once'],
  ['2', 'Home and away'],
] as const;

function chooseHalf(chosen: string): void {
  const jams = jamsInHalf.find((each) => String(each) === chosen);
  setHalf(jams ? { jams } : { minutes: minutesInHalf.least });
}
</script>

<template>
  <template v-if="!begun">
    <div class="row">
      Budget
      <OneOf
        class="push"
        label="League"
        :model-value="terms.league"
        :options="leagues"
        @update:model-value="set({ league: $event })"
      />
    </div>
    <div class="row">
      Each pair meets
      <OneOf
        class="push"
        label="Each pair meets"
        :model-value="String(terms.legs)"
        :options="legs"
        @update:model-value="set({ legs: $event === '2' ? 2 : 1 })"
      />
    </div>
  </template>
  <div class="row">
    Each half
    <OneOf
      class="push"
      label="Length of a half"
      :model-value="'jams' in terms.options.halfLength ? String(terms.options.halfLength.jams) : 'clock'"
      :options="halves"
      @update:model-value="chooseHalf"
    />
  </div>
  <div v-if="'minutes' in terms.options.halfLength" class="row">
    Minutes
    <NumberStepper
      class="push"
      label="Minutes"
      :model-value="terms.options.halfLength.minutes"
      v-bind="minutesInHalf"
      @update:model-value="setHalf({ minutes: $event })"
    />
  </div>
  <div class="row">
    Rounds in a jam
    <NumberStepper
      class="push"
      label="Rounds in a jam"
      :model-value="terms.options.jamRounds"
      :least="leastRounds"
      :most="12"
      @update:model-value="set({ options: { ...terms.options, jamRounds: $event } })"
    />
  </div>
  <p class="soft">
    A win is 2 points and a draw 1. Level teams go by points difference, and then by their own bouts. The next
    season is one league up.
  </p>
</template>
