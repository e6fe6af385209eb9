<script setup lang="ts">
import { computed, nextTick, onMounted, ref, useTemplateRef } from 'vue';
import { type Entrant, maxCrews } from '../../rules/entrants';
import { chartOf } from '../../rules/expedition/chart';
import { booksOf } from '../../rules/expedition/fold';
import { comingNight } from '../../rules/expedition/nights';
import { twists } from '../../rules/night/twists';
import type { Plan } from '../../rules/season/plan';
import type { SeasonRecord } from '../../rules/season/standings';
import { useNotice } from '../../../../renderer/kit/connection/notice';
import OneOf from '../../../../renderer/kit/widgets/OneOf.vue';
import SeatChoice from '../../../../renderer/kit/widgets/SeatChoice.vue';
import HouseRulesChoice from '../house-rules/HouseRulesChoice.vue';
import CrewEmblem from '../panels/CrewEmblem.vue';
import { checkNames, type LagoonChoice, named } from '../setup/choices';
import ChosenLagoon from '../setup/ChosenLagoon.vue';
import EntrantRow from '../setup/EntrantRow.vue';
import LagoonPresets from '../setup/LagoonPresets.vue';
import LotSources from '../setup/LotSources.vue';
import MoreOptions from '../setup/MoreOptions.vue';
import OurOptions from '../setup/OurOptions.vue';
import ShoeGuide from '../setup/ShoeGuide.vue';
import { useWayToPlay } from '../setup/way-to-play';
import WhoStartsWhere from '../setup/WhoStartsWhere.vue';
import TabletopSetup from '../tabletop/TabletopSetup.vue';
import { useAttendance } from './attendance';
import OfferCards from './OfferCards.vue';

/** The form for an expedition's next night. It starts from last time's crews and rules, and from the vote. */
const { record, regulars, present, usual } = defineProps<{
  record: SeasonRecord;
  regulars: Entrant[];
  present: Entrant[];
  usual: Plan['usual'];
  lastLagoon?: LagoonChoice;
  marksOf: (names: string[]) => number[];
}>();
const emit = defineEmits<{ start: [choices: object, fromShelf?: Record<string, string>] }>();
const notice = useNotice();
const form = useTemplateRef('form');

const { rows, newcomers, crews, add, isFull } = useAttendance(regulars, present);
const { lagoons, houses, table, rules, ground, lagoon, tabletop, completed } = useWayToPlay(
  usual,
  () => crews.value.length,
  'offer',
);
const grounds = [
  ['offer', 'From the chart'],
  ['map', 'Our own lagoon'],
  ['models', 'Models on a real table'],
] as const;

const night = computed(() => comingNight(record));
const chart = computed(() => chartOf(record));
const remains = computed(() => booksOf(record).remains);
/** It follows the vote, which phones can still change, until the umpire chooses. */
const overruled = ref<number>();
const offer = computed(() => overruled.value ?? chart.value.favourite);
const twist = computed(() => chart.value.offers[offer.value]?.twist);
const isSolo = record.plan.expedition?.solo !== undefined;

async function focus(selector: string): Promise<void> {
  await nextTick();
  [...(form.value?.querySelectorAll<HTMLElement>(selector) ?? [])].at(-1)?.focus();
}
onMounted(() => focus(newcomers.length > 0 ? '.crew-name' : '.start'));

async function start(): Promise<void> {
  if (crews.value.length === 0) return notice.refuse('Tick at least one crew that is here.');
  const unnamed = checkNames(crews.value);
  if (unnamed) return notice.refuse(unnamed.refused);
  emit('start', ...(await completed({ crews: crews.value.map(named), offer: offer.value })));
}
</script>

<template>
  <form ref="form" class="stack bounded" @submit.prevent="start">
    <section class="card-panel stack bounded">
      <div class="row wrap">
        <h2>Who is here for {{ night.isLast ? 'the last night' : `night ${night.night}` }}?</h2>
        <p class="soft">Whoever is away still draws a wage, and keeps crew and launch.</p>
      </div>
      <div class="tiles">
        <div v-for="row in rows" :key="row.crew.name" class="row regular">
          <label class="row grow shrink">
            <input v-model="row.isHere" type="checkbox" :disabled="isFull && !row.isHere" />
            <CrewEmblem :colour="row.crew.colour" />
            <bdi class="bold one-line">{{ row.crew.name }}</bdi>
          </label>
          <span v-if="!row.isHere" class="soft">Away</span>
          <SeatChoice
            v-else-if="!isSolo || row.crew.player === 'person'"
            :who="row.crew.name"
            :player="row.crew.player"
            :cards="row.crew.cards"
            @change="Object.assign(row.crew, $event)"
          />
        </div>
      </div>
      <EntrantRow
        v-for="(crew, i) in newcomers"
        :key="i"
        :model-value="crew"
        :who="`newcomer ${i + 1}`"
        unnamed="Name"
        @update:model-value="newcomers[i] = $event"
        @named="focus('.start')"
        @remove="newcomers.splice(i, 1)"
      />
      <div class="row wrap">
        <button v-if="!isFull" type="button" @click="(add(), focus('.crew-name'))">
          + A latecomer or a guest
        </button>
        <p v-else class="soft">{{ maxCrews }} crews sail at most.</p>
        <p v-if="newcomers.length > 0" class="soft">
          A newcomer gets a launch, four men and every wage so far, which is spent on gear for tonight.
        </p>
      </div>
    </section>

    <section class="card-panel stack bounded">
      <div class="row wrap">
        <h2>Where to?</h2>
        <OneOf v-model="ground" class="push" label="Where the launches sail" :options="grounds" />
      </div>
      <template v-if="ground === 'models'">
        <TabletopSetup v-model="tabletop" :crews />
        <p class="soft">Twists and wrecks need a map, so a night with models has none.</p>
      </template>
      <template v-else>
        <OfferCards
          v-if="ground === 'offer'"
          :model-value="offer"
          :offers="chart.offers"
          :remains
          :with-votes="!isSolo"
          @update:model-value="overruled = $event"
        />
        <ChosenLagoon v-else v-model="lagoon" :shelf="lagoons" :last="lastLagoon">
          <p v-if="twist">
            <b>{{ twists[twist].name }}.</b> {{ twists[twist].about }}
          </p>
        </ChosenLagoon>
        <WhoStartsWhere :crews :marks-of />
      </template>
    </section>

    <button class="primary submit start">Sail</button>

    <details class="card-panel">
      <summary class="bold">Change the rules</summary>
      <div class="split folds">
        <LagoonPresets v-model="table.options" class="all-columns" />
        <section class="stack bounded"><OurOptions v-model="table.options" /></section>
        <section class="stack bounded">
          <MoreOptions v-model="table.options" />
          <HouseRulesChoice v-model="rules" v-model:options="table.options" :shelf="houses" :usual />
          <LotSources v-model:straws="table.straws" v-model:balls="table.balls" />
        </section>
      </div>
    </details>
    <section v-if="crews.some(({ cards }) => cards === 'real')" class="card-panel stack bounded">
      <h2>Build the shoe</h2>
      <ShoeGuide :jokers="table.options.jokers" />
    </section>
  </form>
</template>

<style scoped>
section {
  gap: var(--space-2);
}

form :deep(h2) {
  color: var(--brass);
}

.tiles {
  --tile: min(100%, 34rem);
  gap: var(--space-1) var(--space-5);
}

.regular {
  flex-wrap: wrap;
  min-height: 2.3rem;
}

.regular label {
  flex-basis: 6rem;
  font-size: var(--text-l);
}

summary {
  cursor: pointer;
}

details > div {
  margin-top: var(--space-2);
}
</style>
