<script setup lang="ts">
import { ref } from 'vue';
import { type Entry, type Roster, teamsInLeague } from '../../../rules/derby/league/plan';
import { madeUpTeam } from '../../../rules/derby/made-up-team';
import { budgets, costOfTeam, type League, problemsOf, type Team } from '../../../rules/derby/team';
import { lightened } from '../../../rules/derby/team-colours';
import SeatChoice from '../../ui/SeatChoice.vue';
import { luck } from '../teams/draft';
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
  editing.value = null;
}

function add(entry: Entry): void {
  roster.value = [...roster.value, { id: null, entry }];
  browsing.value = false;
}

const teams = (): Team[] => roster.value.map(({ entry }) => entry.team);
const addBot = () => add({ team: madeUpTeam(league, luck(), teams()), player: 'club', cards: 'dealt' });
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
      <div>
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
  <p v-if="!begun && roster.length < teamsInLeague.most" class="row">
    <button @click="browsing = true">+ Choose, build or import a team</button>
    <button @click="addBot">+ Make up a bot's team</button>
  </p>
  <TeamGallery
    v-if="browsing"
    :league="league"
    :taken="teams().map(({ name }) => name)"
    @pick="add({ team: $event, player: 'person', cards: 'real' })"
    @close="browsing = false"
  />
  <template v-for="({ entry }, i) in roster" :key="i">
    <TeamBuilder
      v-if="editing === i"
      :team="entry.team"
      :league="league"
      league-fixed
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

li > div:first-child {
  flex: 1;
  min-width: 0;
}
</style>
