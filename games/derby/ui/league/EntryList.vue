<script setup lang="ts">
import { ref } from 'vue';
import { same } from '../../../../engine/json';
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

/** Once a season has `begun`, its teams can be changed, but none can come or go. */
const { league } = defineProps<{ league: League; begun?: boolean }>();
const roster = defineModel<Roster>({ required: true });
const editing = ref<number | null>(null);
const browsing = ref(false);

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
  if (i >= 0 && editing.value !== i) change(i, { team: now });
}

const teams = (): Team[] => roster.value.map(({ entry }) => entry.team);
const { shelf, picked } = useTeamPicks(replace);
whenLeagueTeamResumed(teams, (place) => (editing.value = place));
const edited = useEditedTeams(shelf, teams);

function pick(team: Team, id?: string): void {
  picked.add(id);
  add({ team, player: 'person', cards: 'real' });
}

const addBot = () =>
  add({ team: madeUpTeam(league, freshRandom(), teams()), player: 'club', cards: 'dealt' });
</script>

<template>
  <ul class="bare-list" aria-label="Teams">
    <li
      v-for="({ entry: { team, player, cards } }, i) in roster"
      :key="i"
      class="row"
      :aria-label="team.name"
      :style="{ borderColor: lightened(team.colour) }"
    >
      <div class="grow shrink">
        <p class="one-line">
          <b :style="{ color: lightened(team.colour) }">{{ team.name }}</b>
        </p>
        <p v-if="problemsOf(team, league)[0]" class="tone-bad">{{ problemsOf(team, league)[0] }}</p>
        <p v-else class="soft">Costs {{ costOfTeam(team) }} of {{ budgets[league] }}</p>
      </div>
      <SeatChoice :who="`the ${team.short}`" :player="player" :cards="cards" @change="change(i, $event)" />
      <button :aria-label="`Edit the ${team.short}`" @click="editing = i">Edit</button>
      <button
        v-if="!begun"
        class="plain"
        :aria-label="`Remove the ${team.short}`"
        @click="roster = roster.toSpliced(i, 1)"
      >
        ✕
      </button>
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
    <TeamBuilder
      v-if="editing === i"
      :team="entry.team"
      :league="league"
      @save="change(i, { team: $event })"
      @close="editing = null"
    />
  </template>
</template>

<style scoped>
li {
  gap: 0.4em;
  margin-bottom: 0.45rem;
  border-left: 0.3rem solid;
  padding-left: 0.6rem;
}
</style>
