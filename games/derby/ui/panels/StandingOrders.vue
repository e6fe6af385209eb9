<script setup lang="ts">
import { computed } from 'vue';
import type { Derby } from '../../rules';
import { coachOf, of } from '../../rules/bout';
import { presetOf } from '../../rules/presets';
import type { Command } from '../../rules/umpire/commands';
import { supportCrew } from '../../rules/teams/team';
import { useJointSettings } from '../../../../renderer/kit/connection/joint-settings';
import { useActions, useOpenGame } from '../../../../renderer/kit/game/open-game';
import OneOf from '../../../../renderer/kit/widgets/OneOf.vue';

/** What a coach wants to be offered, and the support crew whom she can call on. */
const { seat } = defineProps<{ seat: 0 | 1 }>();

const play = useOpenGame<Derby>();
const { command } = useActions<Command>();
const team = of(play.value.staticData.teams, seat);
const coach = computed(() => coachOf(play.value.view, seat));
const [standing, change] = useJointSettings(
  () => coach.value.orders,
  (orders) => command({ do: 'orders', seat, ...orders }),
);

const { fullBlocks, blockers } = presetOf(play.value.staticData);
const singly = blockers === 'singly';

/** D37: a formation's whip is never asked for. Where only the jammers skate, "always" would mean no more than "jammers". */
const offers = (
  [
    ['block', 'On jammers', true],
    ['whip', 'For my jammer', fullBlocks && singly],
    ['foul', 'On a jammer’s move', fullBlocks],
  ] as const
).filter(([, , isInPlay]) => isInPlay);
const otherwise = (
  [
    ['always', 'Always'],
    ['never', 'Never'],
  ] as const
).filter(([order]) => singly || order === 'never');
</script>

<template>
  <h3>Standing orders</h3>
  <div v-for="[what, jammers] in offers" :key="what" class="row">
    Offer me a {{ what }}
    <OneOf
      class="push"
      :label="`Offer a ${what}`"
      :model-value="standing[what]"
      :options="[['jammers', jammers], ...otherwise]"
      @update:model-value="change({ [what]: $event })"
    />
  </div>
  <h3 v-if="team.crew.length > 0">Support crew</h3>
  <p v-for="name in team.crew" :key="name">
    <b>{{ name }}{{ coach.ledger.used.includes(name) ? ' (used)' : '' }}.</b>
    <span class="soft">{{ ' ' + supportCrew[name] }}</span>
  </p>
</template>
