<script setup lang="ts">
import { computed, ref } from 'vue';
import { same } from '../../../../engine/json';
import { styleSchema } from '../../rules/career/styles';
import { type Entry, type Roster, teamsInLeague } from '../../rules/league/plan';
import { madeUpTeam } from '../../rules/teams/made-up-team';
import { budgets, costOfTeam, type League, problemsOf, type Team } from '../../rules/teams/team';
import { lightened } from '../../rules/teams/colours';
import SeatChoice from '../../../../renderer/kit/widgets/SeatChoice.vue';
import { freshRandom } from '../teams/draft';
import { useEditedTeams, useTeamPicks } from '../teams/picks';
import { whenLeagueTeamResumed } from '../teams/team-draft';
import TeamBuilder from '../teams/TeamBuilder.vue';
import TeamGallery from '../teams/TeamGallery.vue';
import RenameTeam from './RenameTeam.vue';
import StyleChoice from './StyleChoice.vue';

/** Once a season has `begun`, its teams can be changed, but none can come or go. Those in `setSheets` can only be renamed. */
const {
  league,
  isCareer,
  setSheets = [],
} = defineProps<{ league: League; begun?: boolean; isCareer: boolean; setSheets?: number[] }>();
const roster = defineModel<Roster>({ required: true });
const editing = ref<number | null>(null);
const browsing = ref(false);
const isSet = computed(() => roster.value.map(({ id }) => id !== null && setSheets.includes(id)));

function change(i: number, changes: Partial<Entry>): void {
  roster.value = roster.value.map((row, each) =>
    each === i ? { ...row, entry: { ...row.entry, ...changes } } : row,
  );
  if (editing.value === i) editing.value = null;
}

function add(entry: Entry): void {
  roster.value = [...roster.value, { id: null, entry }];
  browsing.value = false;
}

function replace(was: Team, now: Team): void {
  const i = teams().findIndex((team) => same(team, was));
  if (i >= 0 && editing.value !== i && !isSet.value[i]) change(i, { team: now });
}

const teams = (): Team[] => roster.value.map(({ entry }) => entry.team);
const { shelf, picked } = useTeamPicks(replace);
whenLeagueTeamResumed(teams, (place) => (editing.value = place));
const edited = useEditedTeams(shelf, () => teams().filter((_, i) => !isSet.value[i]));

function pick(team: Team, id?: string): void {
  picked.add(id);
  add({ team, player: 'person', cards: 'real' });
}

function addBot(): void {
  const style = styleSchema.options.find((id) => roster.value.every(({ entry }) => entry.style !== id));
  const team = madeUpTeam(league, freshRandom(), teams());
  add({ team, player: 'club', cards: 'dealt', ...(isCareer && style && { style }) });
}
</script>

<template>
  <ul class="bare-list" aria-label="Teams">
    <li
      v-for="({ entry: { team, player, cards, style } }, i) in roster"
      :key="i"
      class="row wrap"
      :aria-label="team.name"
      :style="{ borderColor: lightened(team.colour) }"
    >
      <div class="grow shrink">
        <p class="one-line">
          <b :style="{ color: lightened(team.colour) }">{{ team.name }}</b>
        </p>
        <p v-if="problemsOf(team, league)[0]" class="tone-bad">{{ problemsOf(team, league)[0] }}</p>
        <p v-else-if="!isSet[i]" class="soft">Costs {{ costOfTeam(team) }} of {{ budgets[league] }}</p>
      </div>
      <SeatChoice :who="`the ${team.short}`" :player="player" :cards="cards" @change="change(i, $event)" />
      <button v-if="isSet[i]" :aria-label="`Rename the ${team.short}`" @click="editing = i">Rename</button>
      <button v-else :aria-label="`Edit the ${team.short}`" @click="editing = i">Edit</button>
      <button
        v-if="!begun"
        class="plain"
        :aria-label="`Remove the ${team.short}`"
        @click="roster = roster.toSpliced(i, 1)"
      >
        ✕
      </button>
      <StyleChoice
        v-if="isCareer && player !== 'person'"
        class="coach"
        :team="team.short"
        :model-value="style"
        @update:model-value="change(i, { style: $event })"
      />
    </li>
  </ul>
  <p v-for="{ was, now } in edited" :key="was.name" class="row">
    <span class="tone-big">The club's own sheet for the {{ was.short }} has been edited.</span>
    <button class="push" :aria-label="`Take the edit of the ${was.short}`" @click="replace(was, now)">
      Take the edit
    </button>
  </p>
  <p v-if="!begun && roster.length < teamsInLeague.most" class="row">
    <button @click="browsing = true">+ Choose, build or import a team</button>
    <button @click="addBot">+ Make up a bot's team</button>
  </p>
  <TeamGallery
    v-if="browsing"
    :shelf="shelf"
    :league="league"
    :taken="teams().map(({ name }) => name)"
    @pick="pick"
    @close="browsing = false"
  />
  <template v-for="({ entry }, i) in roster" :key="i">
    <RenameTeam
      v-if="editing === i && isSet[i]"
      :team="entry.team"
      @save="change(i, { team: $event })"
      @close="editing = null"
    />
    <TeamBuilder
      v-else-if="editing === i"
      :team="entry.team"
      :league="league"
      @save="change(i, { team: $event })"
      @close="editing = null"
    />
  </template>
</template>

<style scoped>
li {
  gap: 0.1em 0.4em;
  margin-bottom: 0.45rem;
  border-left: 0.3rem solid;
  padding-left: 0.6rem;
}
.coach {
  flex-basis: 100%;
}
</style>
