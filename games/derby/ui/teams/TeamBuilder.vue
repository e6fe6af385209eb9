<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { computed, ref } from 'vue';
import { madeUpTeam, strengthened } from '../../rules/teams/made-up-team';
import { shippedTeams } from '../../rules/setup';
import { abilities, budgets, costOfTeam, type League, problemsOf, type Team } from '../../rules/teams/team';
import DraftBanner from '../../../../renderer/kit/drafts/DraftBanner.vue';
import type { Shelf } from '../../../../renderer/kit/connection/shelf';
import { useShortcuts } from '../../../../renderer/kit/input/actions';
import { shortcuts } from '../../../../renderer/kit/input/shortcuts';
import ModalDialog from '../../../../renderer/kit/widgets/ModalDialog.vue';
import OneOf from '../../../../renderer/kit/widgets/OneOf.vue';
import AttributeNotes from './AttributeNotes.vue';
import BudgetLine from './BudgetLine.vue';
import CrewChoice from './CrewChoice.vue';
import { exportSheet, leagueOptions, freshRandom, useTeamEdits } from './draft';
import RosterGrid from './RosterGrid.vue';
import SheetImport from './SheetImport.vue';
import { useTeamDraft } from './team-draft';
import TeamIdentity from './TeamIdentity.vue';

/** With a `shelf` the team is saved there, under `id` if it has one. Otherwise it is a league's, and must be legal in it. */
const props = defineProps<{ team: Team; league: League; shelf?: Shelf<Team>; id?: string }>();
const emit = defineEmits<{ save: [team: Team, id?: string]; close: [] }>();
const leagueFixed = !props.shelf;

const { draft, result, obstacle, undoable, replace, undo } = useTeamEdits(props.team);
const { banner, keep } = useTeamDraft(draft, props, (team, id) => emit('save', team, id));
const pricedFor = ref(props.league);
const panel = ref<'crew' | 'attributes' | 'abilities'>('crew');
const choosing = ref(-1);
/** The cells that were pasted, while a sheet is being imported. */
const importing = ref<string | null>(null);

const problem = computed(
  () => obstacle.value ?? (leagueFixed ? problemsOf(result.value, props.league)[0] : null),
);

function save(): void {
  if (!problem.value) void keep(result.value);
}

function remove(place: number): void {
  const { skaters } = result.value;
  replace(
    { ...result.value, skaters: skaters.toSpliced(place, 1) },
    `${skaters[place]?.name || 'The skater'} is removed.`,
  );
}

function useSheet(team: Team): void {
  replace(team, 'The sheet is imported.');
  importing.value = null;
}

/** Several rows of cells are a sheet, wherever they are pasted. */
function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  if (importing.value !== null || !text.trim().includes('\n')) return;
  event.preventDefault();
  importing.value = text;
}

useShortcuts(
  () => [
    { ...shortcuts.cancel, run: () => (importing.value === null ? emit('close') : (importing.value = null)) },
    { label: 'Save', keys: ['Ctrl+Enter'], disabled: importing.value !== null, run: save },
  ],
  { overControls: true, inDialogs: true },
);
useEventListener(document, 'paste', onPaste);
</script>

<template>
  <Teleport to="body">
    <ModalDialog title="Team builder" :width="82" @close="emit('close')">
      <template #banner><DraftBanner :banner="banner" /></template>
      <div class="builder">
        <aside class="column">
          <TeamIdentity v-model:name="draft.name" v-model:short="draft.short" v-model:colour="draft.colour" />
          <OneOf
            v-if="!leagueFixed"
            v-model="pricedFor"
            class="tabs"
            label="League"
            :options="leagueOptions"
          />
          <BudgetLine :team="result" :league="pricedFor" />
          <OneOf
            v-model="panel"
            class="tabs"
            label="Show"
            :options="[
              ['crew', `Crew (${draft.crew.length})`],
              ['attributes', 'Attributes'],
              ['abilities', 'Abilities'],
            ]"
          />
          <div class="panel">
            <CrewChoice v-if="panel === 'crew'" v-model:crew="draft.crew" v-model:names="draft.crewNames" />
            <AttributeNotes v-else-if="panel === 'attributes'" />
            <template v-else>
              <p v-for="({ cost, effect }, name) in abilities" :key="name" class="ability">
                <b :class="{ 'tone-big': draft.skaters[choosing]?.abilities.includes(name) }"
                  >{{ name }}, {{ cost }}.</b
                >
                <span class="soft">{{ ` ${effect}` }}</span>
              </p>
            </template>
          </div>
        </aside>
        <RosterGrid
          v-model="draft.skaters"
          class="roster"
          @remove="remove"
          @rating="panel = 'attributes'"
          @choosing="((choosing = $event), (panel = 'abilities'))"
        />
      </div>
      <template #actions>
        <button
          type="button"
          @click="
            replace(madeUpTeam(pricedFor, freshRandom(), [...shippedTeams, result]), 'A team is made up.')
          "
        >
          Make up a team
        </button>
        <button
          type="button"
          title="Improve these skaters with the points that are left"
          :disabled="costOfTeam(result) >= budgets[pricedFor]"
          @click="replace(strengthened(result, pricedFor, freshRandom()), 'The points are spent.')"
        >
          Spend the rest
        </button>
        <button type="button" @click="importing = ''">Import</button>
        <button type="button" @click="exportSheet(result)">Export CSV</button>
        <template v-if="undoable">
          <span class="soft one-line">{{ undoable }}</span>
          <button type="button" class="plain tone-big" @click="undo">Undo</button>
        </template>
        <span class="push tone-bad one-line" :title="problem ?? undefined">{{ problem }}</span>
        <button type="button" @click="emit('close')">Not now</button>
        <button type="button" class="primary" title="Ctrl+Enter" :disabled="!!problem" @click="save">
          Save the team
        </button>
      </template>
    </ModalDialog>
    <SheetImport
      v-if="importing !== null"
      action="Replace the team"
      :base="result"
      :league="pricedFor"
      :pasted="importing"
      @use="useSheet"
      @close="importing = null"
    />
  </Teleport>
</template>

<style scoped>
.builder {
  display: grid;
  grid-template-columns: 21.5rem minmax(46rem, 1fr);
  gap: 1rem;
  height: min(38rem, 92vh - 7.9rem);
  margin-bottom: -1.1rem;
}
aside {
  gap: 0.6rem;
  min-height: 0;
}
.tabs :deep(label) {
  flex: auto;
  padding-block: 0.15em;
  text-align: center;
}
.panel,
.roster {
  overflow-y: auto;
}
.panel {
  margin-inline: -3px;
  padding-inline: 3px;
}
.ability {
  padding: 0.1rem 0;
  font-size: 0.85rem;
  line-height: 1.2;
}
button {
  flex: none;
}
@media (width < 76rem) {
  .builder {
    grid-template-columns: minmax(0, 1fr);
    height: auto;
    margin-bottom: 0;
  }
}
</style>
