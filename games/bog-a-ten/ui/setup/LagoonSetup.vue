<script setup lang="ts">
import { computed, nextTick, onMounted, reactive, useTemplateRef, watch } from 'vue';
import { listed, shortened } from '../../../../engine/words';
import type { BogATen } from '../../rules';
import type { Plan } from '../../rules/season/plan';
import type { Choices } from '../../rules/setup';
import { type Entrant, maxCrews } from '../../rules/entrants';
import type { Seen } from '../../../../renderer/kit/game/game-screens';
import { useNotice } from '../../../../renderer/kit/connection/notice';
import OneOf from '../../../../renderer/kit/widgets/OneOf.vue';
import HouseRulesChoice from '../house-rules/HouseRulesChoice.vue';
import OpenTableChoice from '../open/OpenTableChoice.vue';
import TabletopSetup from '../tabletop/TabletopSetup.vue';
import { checkNames, type LagoonChoice, named, nextEntrant } from './choices';
import ChosenLagoon from './ChosenLagoon.vue';
import EntrantRow from './EntrantRow.vue';
import LagoonPresets from './LagoonPresets.vue';
import LotSources from './LotSources.vue';
import MoreOptions from './MoreOptions.vue';
import OurOptions from './OurOptions.vue';
import ShoeGuide from './ShoeGuide.vue';
import { useWayToPlay } from './way-to-play';
import WhoStartsWhere from './WhoStartsWhere.vue';

/** The form for a new game. In a season it is given the `regulars`, those expected to be `present`, and the `usual` rules. */
const {
  regulars = [],
  present = [],
  usual,
  again,
} = defineProps<{
  regulars?: Entrant[];
  present?: Entrant[];
  usual?: Plan['usual'];
  lastLagoon?: LagoonChoice;
  /** The start marks that a season would give the crews of these names. */
  marksOf?: (names: string[]) => number[];
  /** An earlier game, whose crews are to play this one. */
  again?: Seen<BogATen>;
}>();
const emit = defineEmits<{ start: [choices: Choices & Plan['usual'], fromShelf?: Record<string, string>] }>();

const notice = useNotice();
const choices = reactive<Pick<Choices, 'crews' | 'open'>>({ crews: [] });
const { lagoons, houses, table, rules, ground, lagoon, tabletop, completed } = useWayToPlay(
  usual,
  () => choices.crews.length,
  'map',
);
const grounds = [
  ['map', 'On the screen'],
  ['models', 'Models on a real table'],
] as const;
const form = useTemplateRef('form');
const anyReal = computed(
  () => choices.crews.some(({ cards }) => cards === 'real') || choices.open?.cards === 'real',
);

function add(): number {
  const lastPerson = choices.crews.findLast(({ player }) => player === 'person');
  return choices.crews.push(
    nextEntrant(
      choices.crews.map(({ colour }) => colour),
      lastPerson?.cards,
    ),
  );
}

/** A crew whose colour is taken sails in another tonight. */
function addRegular(crew: Entrant): void {
  const taken = choices.crews.map(({ colour }) => colour);
  choices.crews.push({
    ...crew,
    colour: taken.includes(crew.colour) ? nextEntrant(taken).colour : crew.colour,
  });
}
present.slice(0, maxCrews).forEach(addRegular);
while (present.length === 0 && choices.crews.length < 2) add();

watch(
  () => again?.view.crews,
  (crews) => {
    if (crews?.length)
      choices.crews = crews
        .slice(0, maxCrews)
        .map(({ name, colour, player, cards }) => ({ name, colour, player, cards }));
  },
  { immediate: true },
);

const away = computed(() =>
  regulars.filter(
    ({ name }) => !choices.crews.some((crew) => crew.name.trim().toLowerCase() === name.toLowerCase()),
  ),
);

/** Enter goes from name to name, and from the last to the start, so that it never starts a game too soon. */
async function focusName(i: number): Promise<void> {
  await nextTick();
  const stops = form.value?.querySelectorAll<HTMLElement>('.crew-name, .start');
  stops?.[i]?.focus();
}
onMounted(() => focusName(choices.crews[0]?.name ? choices.crews.length : 0));

/** An open table starts with only the crews that have been named. */
function setOpen(terms: Choices['open']): void {
  if (terms && !choices.open) choices.crews = choices.crews.filter(({ name }) => name.trim());
  choices.open = terms;
  if (!terms && choices.crews.length === 0) add();
}

/** Taking another crew's colour swaps the two. */
function change(was: Entrant, now: Entrant): void {
  const rival = choices.crews.find((crew) => crew !== was && crew.colour === now.colour);
  if (rival) rival.colour = was.colour;
  Object.assign(was, now);
}

async function start(): Promise<void> {
  const unnamed = usual && checkNames(choices.crews);
  if (unnamed) return notice.refuse(unnamed.refused);
  const bots = choices.open && ground.value === 'models' && { open: { ...choices.open, bots: 0 } };
  emit('start', ...(await completed({ ...choices, crews: choices.crews.map(named), ...bots })));
}
</script>

<template>
  <form ref="form" class="split folds" @submit.prevent="start">
    <LagoonPresets v-model="table.options" class="all-columns" />
    <div class="stack bounded">
      <section class="card-panel stack bounded">
        <h2>Crews</h2>
        <OpenTableChoice
          v-if="!usual"
          :model-value="choices.open"
          :has-map="ground === 'map'"
          @update:model-value="setOpen"
        />
        <p v-if="usual" class="soft">Take out anyone who is not here. A new name joins the campaign.</p>
        <EntrantRow
          v-for="(crew, i) in choices.crews"
          :key="i"
          :model-value="crew"
          :who="`crew ${i + 1}`"
          :unnamed="usual && 'Name'"
          :stays="choices.crews.length === 1 && !choices.open"
          @update:model-value="change(crew, $event)"
          @named="focusName(i + 1)"
          @remove="choices.crews.splice(i, 1)"
        />
        <div v-if="choices.crews.length < maxCrews" class="row wrap add">
          <button v-for="crew in away" :key="crew.name" type="button" @click="addRegular(crew)">
            + <bdi class="one-line">{{ crew.name }}</bdi>
          </button>
          <button type="button" @click="focusName(add() - 1)">+ Add a crew</button>
        </div>
        <p v-else-if="away.length > 0" class="soft">
          {{ maxCrews }} crews play at most. Take one out to make room for
          {{ listed(away.map(({ name }) => shortened(name, 16))) }}.
        </p>
      </section>
      <section class="card-panel stack bounded">
        <OurOptions v-model="table.options" />
      </section>
      <section class="card-panel stack bounded">
        <div class="row">
          <h2>Lagoon</h2>
          <OneOf v-model="ground" class="push" label="Where the launches sail" :options="grounds" />
        </div>
        <ChosenLagoon v-if="ground === 'map'" v-model="lagoon" :shelf="lagoons" :last="lastLagoon">
          <WhoStartsWhere :crews="choices.crews" :marks-of="marksOf" />
        </ChosenLagoon>
        <TabletopSetup v-else v-model="tabletop" :crews="choices.crews" />
      </section>
      <section v-if="anyReal" class="card-panel stack bounded">
        <h2>Build the shoe</h2>
        <ShoeGuide :jokers="table.options.jokers" />
      </section>
    </div>
    <div class="stack bounded">
      <section class="card-panel stack bounded">
        <MoreOptions v-model="table.options" />
        <HouseRulesChoice v-model="rules" v-model:options="table.options" :shelf="houses" :usual="usual" />
        <LotSources v-model:straws="table.straws" v-model:balls="table.balls" />
      </section>
      <button class="primary submit start">{{ choices.open ? 'Open the table' : 'Start the game' }}</button>
    </div>
  </form>
</template>

<style scoped>
form {
  --split: 1.55fr;
}
section {
  gap: 0.55rem;
}

.add bdi {
  max-width: 12rem;
}
form :deep(h2) {
  color: var(--brass);
}
</style>
