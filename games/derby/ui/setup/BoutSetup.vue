<script setup lang="ts">
import { computed, reactive, ref, shallowRef, watch } from 'vue';
import type { Player, Source } from '../../../../engine/game';
import { same } from '../../../../engine/json';
import { assertDefined } from '../../../../engine/refusal';
import type { Derby } from '../../rules';
import { coachOf, forBoth, of, other, seats } from '../../rules/bout';
import { presetOf } from '../../rules/presets';
import { minutesInHalf, roundsInJam, shippedTeams } from '../../rules/setup';
import { type League, leagues, problemsOf, type Team } from '../../rules/teams/team';
import { dressedToVisit, lightened } from '../../rules/teams/colours';
import { whenResumed } from '../../../../renderer/kit/drafts/resuming';
import type { Seen } from '../../../../renderer/kit/game/game-screens';
import NumberStepper from '../../../../renderer/kit/widgets/NumberStepper.vue';
import OneOf from '../../../../renderer/kit/widgets/OneOf.vue';
import SeatChoice from '../../../../renderer/kit/widgets/SeatChoice.vue';
import { leagueOptions } from '../teams/draft';
import { useTeamPicks } from '../teams/picks';
import TeamGallery from '../teams/TeamGallery.vue';
import { useBoutOptions, usualOptions } from './bout-options';
import { halves, useHalfLength } from './half-length';
import BoutPresets from './BoutPresets.vue';
import TeamSheet from './TeamSheet.vue';

/** `again` is an earlier bout, whose teams, coaches and options are to play this one. */
const { again } = defineProps<{ again?: Seen<Derby> }>();
const emit = defineEmits<{ start: [choices: unknown] }>();

const shipped = (place: number) => assertDefined(shippedTeams[place], 'a shipped team');

const sides = reactive(
  forBoth((seat): { team: Team; player: Player; cards: Source } => ({
    team: shipped(seat),
    player: 'person',
    cards: 'real',
  })),
);
const league = ref<League>('minor');
/** The seat that a team is being chosen for. */
const choosing = ref<number | null>(null);
const options = shallowRef(usualOptions());
const { halfLength, jamRounds } = useBoutOptions(options);
const { half, minutes } = useHalfLength(halfLength);
const rules = computed(() => presetOf({ options: options.value }));
/** D40: set skaters cost nothing, so any budget will do. */
const budget = computed(() => (rules.value.setSkaters ? 'championship' : league.value));

const realCards = computed(() =>
  rules.value.sharedDeck
    ? 'Two coaches with real cards share one deck of 52.'
    : `With real cards a coach needs her own deck of 52${rules.value.speedCard === 'laid' ? ', and a row of five places for speed cards' : ''}.`,
);

const teamOf = (seat: number) => (seat === 0 ? sides[0].team : dressedToVisit(sides[1].team, sides[0].team));
const problems = computed(() => forBoth((seat) => problemsOf(teamOf(seat), budget.value)));

const { shelf, picked } = useTeamPicks((was, now) => {
  for (const side of sides) if (same(side.team, was)) side.team = now;
});

function seatAgain({ staticData, view }: Seen<Derby>): void {
  const { preset, halfLength: length } = staticData.options;
  options.value = {
    preset,
    // Only a challenge has a half of one jam.
    halfLength: same(length, { jams: 1 }) ? halfLength.value : length,
    jamRounds: roundsInJam(staticData),
  };
  for (const seat of seats) {
    const { player, cards } = coachOf(view, seat);
    Object.assign(of(sides, seat), { team: of(staticData.sheets ?? staticData.teams, seat), player, cards });
  }
  const admits = (each: League) => sides.every(({ team }) => problemsOf(team, each).length === 0);
  league.value = [league.value, ...leagues].find(admits) ?? league.value;
}
watch(
  () => again,
  (bout) => bout && seatAgain(bout),
  { immediate: true },
);

whenResumed([shelf.format.id], () => (choosing.value ??= 0));

/** Taking the other side's team swaps the two. */
function pick(seat: number, team: Team, id?: string): void {
  picked.add(id);
  if (of(sides, other(seat)).team.name === team.name) of(sides, other(seat)).team = of(sides, seat).team;
  of(sides, seat).team = team;
  choosing.value = null;
}

function start(): void {
  emit('start', {
    sides: seats.map((seat) => ({ ...of(sides, seat), team: teamOf(seat) })),
    league: budget.value,
    options: options.value,
  });
}
</script>

<template>
  <form class="split" @submit.prevent="start">
    <BoutPresets v-model="options" class="all-columns" />
    <section
      v-for="seat in seats"
      :key="seat"
      class="card-panel stack side"
      :style="{ borderColor: lightened(teamOf(seat).colour) }"
      :aria-label="seat === 0 ? 'Home' : 'Away'"
    >
      <div class="row">
        <h2>{{ seat === 0 ? 'Home' : 'Away' }}</h2>
        <OneOf
          class="push"
          :label="seat === 0 ? 'Home team' : 'Away team'"
          :model-value="shippedTeams.findIndex((team) => same(team, of(sides, seat).team))"
          :options="shippedTeams.map(({ short }, i) => [i, short] as const)"
          @update:model-value="pick(seat, shipped($event))"
        />
        <button type="button" class="rigid more" @click="choosing = seat">More teams…</button>
      </div>
      <div class="row">
        <SeatChoice
          :who="seat === 0 ? 'the home team' : 'the away team'"
          :player="of(sides, seat).player"
          :cards="of(sides, seat).cards"
          @change="Object.assign(of(sides, seat), $event)"
        />
      </div>
      <p v-for="problem in of(problems, seat)" :key="problem" class="tone-bad">{{ problem }}</p>
      <TeamSheet :team="teamOf(seat)" :set-skaters="rules.setSkaters" />
    </section>
    <section class="card-panel row all-columns options">
      <div class="stack grow">
        <div class="row">
          Each half is <OneOf v-model="half" label="Length of a half" :options="halves('By the clock')" />
          <template v-if="half === 'clock'"
            ><NumberStepper v-model="minutes" label="Minutes" v-bind="minutesInHalf" /> minutes</template
          >
          <span class="push">Rounds in a jam</span>
          <NumberStepper v-model="jamRounds" label="Rounds in a jam" :least="1" :most="12" />
        </div>
        <div class="row">
          <template v-if="!rules.setSkaters">
            <span class="rigid">The league is</span>
            <OneOf v-model="league" label="League" :options="leagueOptions" />
          </template>
          <small class="soft">{{ realCards }}</small>
        </div>
      </div>
      <button class="primary start" :disabled="problems.flat().length > 0">Start the bout</button>
    </section>
    <TeamGallery
      v-if="choosing !== null"
      :shelf="shelf"
      :league="budget"
      :taken="[teamOf(other(choosing)).name]"
      @pick="(team, id) => pick(assertDefined(choosing, 'a seat'), team, id)"
      @close="choosing = null"
    />
  </form>
</template>

<style scoped>
form {
  row-gap: 0.5rem;
}
section {
  gap: 0.4rem;
  padding-block: 0.6rem;
}
.side {
  border-top: 0.3rem solid;
}
.more {
  padding-inline: 0.6em;
}
.options {
  gap: 2rem;
}
.options > div {
  gap: 0.4rem;
}
.start {
  padding: 0.6em 1.6em;
  font-size: 1.3rem;
}
h2 {
  color: var(--brass);
}
@media (width < 72rem) {
  form {
    grid-template-columns: minmax(0, 1fr);
  }
  .options,
  .options .row {
    flex-wrap: wrap;
  }
  .options > div {
    flex-basis: 100%;
  }
}
</style>
