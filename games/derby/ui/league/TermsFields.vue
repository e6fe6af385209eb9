<script setup lang="ts">
import { toRefs } from '@vueuse/core';
import { capital } from '../../../../engine/words';
import { leastRounds, type Terms } from '../../rules/league/plan';
import { presetOf } from '../../rules/presets';
import { leagueSchema, minutesInHalf } from '../../rules/setup';
import { budgets } from '../../rules/teams/team';
import NumberStepper from '../../../../renderer/kit/widgets/NumberStepper.vue';
import OneOf from '../../../../renderer/kit/widgets/OneOf.vue';
import { useBoutOptions } from '../setup/bout-options';
import { halves, useHalfLength } from '../setup/half-length';
import BoutPresets from '../setup/BoutPresets.vue';

/** Once a season has `begun`, only the length of its bouts can change. */
defineProps<{ begun?: boolean; isCareer: boolean }>();
const terms = defineModel<Terms>({ required: true });
const { league, legs, options } = toRefs(terms);
const { halfLength, jamRounds } = useBoutOptions(options);
const { half, minutes } = useHalfLength(halfLength);

const leagues = leagueSchema.options.map(
  (league) => [league, `${capital(league)} ${budgets[league]}`] as const,
);
const meetings = [
  [1, 'Once'],
  [2, 'Home and away'],
] as const;
</script>

<template>
  <template v-if="!begun">
    <BoutPresets v-model="options" />
    <p v-if="isCareer && presetOf(terms).setSkaters" class="tone-big">
      These rules have set skaters, so what yours gain or suffer will not tell on the track.
    </p>
    <div class="row">Budget <OneOf v-model="league" class="push" label="League" :options="leagues" /></div>
    <div class="row">
      Each pair meets <OneOf v-model="legs" class="push" label="Each pair meets" :options="meetings" />
    </div>
  </template>
  <div class="row">
    Each half <OneOf v-model="half" class="push" label="Length of a half" :options="halves('Clock')" />
  </div>
  <div v-if="half === 'clock'" class="row">
    Minutes <NumberStepper v-model="minutes" class="push" label="Minutes" v-bind="minutesInHalf" />
  </div>
  <div class="row">
    Rounds in a jam
    <NumberStepper v-model="jamRounds" class="push" label="Rounds in a jam" :least="leastRounds" :most="12" />
  </div>
  <p class="soft">
    A win is 2 points and a draw 1. Level teams go by points difference, and then by their own bouts.
    <template v-if="!isCareer">The next season is one league up.</template>
  </p>
</template>
