<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef } from 'vue';
import { isRefusal } from '../../../../engine/refusal';
import { shippedTeams } from '../../rules/setup';
import { type League, type Team, teamSchema } from '../../rules/teams/team';
import { freshColour } from '../../rules/teams/colours';
import { whenShelfDraftResumed } from '../../../../renderer/kit/drafts/shelf-draft';
import { freeName, markOf } from '../../../../renderer/kit/game/labels';
import type { Shelf } from '../../../../renderer/kit/connection/shelf';
import PrintButton from '../../../../renderer/kit/print/PrintButton.vue';
import ShelfGallery from '../../../../renderer/kit/drafts/ShelfGallery.vue';
import { blankTeam, exportSheet } from './draft';
import SheetImport from './SheetImport.vue';
import TeamBuilder from './TeamBuilder.vue';
import TeamTile from './TeamTile.vue';

const { shelf, taken = [] } = defineProps<{ shelf: Shelf<Team>; league: League; taken?: string[] }>();
const emit = defineEmits<{ pick: [team: Team, id?: string]; close: [] }>();

const gallery = useTemplateRef('gallery');
const editing = shallowRef<{ team: Team; id?: string } | null>(null);
const importing = ref(false);

whenShelfDraftResumed(shelf, (team, id) => (editing.value = { team, id }));

const own = computed(() =>
  (shelf.items.value ?? []).map((item) => ({ item, team: isRefusal(item.content) ? null : item.content })),
);
const all = computed(() => [...shippedTeams, ...own.value.flatMap(({ team }) => team ?? [])]);
const unused = (wanted: string) => freeName(wanted, all.value);
const blank = computed(() =>
  blankTeam(unused('Newcomers'), freshColour(all.value.map(({ colour }) => colour))),
);

const isTaken = ({ name }: Team) => taken.some((each) => each.toLowerCase() === name.toLowerCase());

function copy(team: Team): void {
  editing.value = { team: { ...team, name: unused(`${team.name.slice(0, 50)} copy`) } };
}

/** Closes the builder or the import once its team has been saved, and scrolls to the team's tile. */
async function showKept(kept?: string | null): Promise<void> {
  if (!kept) return;
  editing.value = null;
  importing.value = false;
  await gallery.value?.scrollTo(kept);
}

/** A sheet that cannot be kept as it stands goes to the builder. */
function add(imported: Team): void {
  const clashes = all.value.some(({ name }) => name === imported.name);
  const team = clashes ? { ...imported, name: unused(imported.name.slice(0, 56)) } : imported;
  if (teamSchema.safeParse(team).success) return void shelf.save(team).then(showKept);
  importing.value = false;
  editing.value = { team };
}
</script>

<template>
  <Teleport to="body">
    <ShelfGallery
      ref="gallery"
      title="Choose a team"
      :shelf
      :width="80"
      :tile="18"
      advice="Build a team, have one made up for you, or import one from a spreadsheet."
      @close="emit('close')"
    >
      <TeamTile
        v-for="team in shippedTeams"
        :key="team.name"
        :team="team"
        :league="league"
        :taken="isTaken(team)"
        @pick="emit('pick', team)"
      >
        <button class="plain" @click="copy(team)">Edit a copy</button>
        <button class="plain" @click="exportSheet(team)">Export</button>
        <PrintButton kind="derby" aid="skaters" :subject="team.name" />
      </TeamTile>
      <template #tools>
        <button class="rigid compact" @click="editing = { team: blank }">+ New team</button>
        <button class="rigid compact" @click="importing = true">Import a sheet</button></template
      >
      <template #own="{ remove }">
        <template v-for="{ item, team } in own" :key="item.id">
          <TeamTile
            v-if="team"
            :team="team"
            :mark="markOf(item, shelf.items.value)"
            :league="league"
            :taken="isTaken(team)"
            @pick="emit('pick', team, item.id)"
          >
            <button class="plain" @click="editing = { team, id: item.id }">Edit</button>
            <button class="plain" @click="copy(team)">Copy</button>
            <button class="plain" @click="exportSheet(team)">Export</button>
            <PrintButton kind="derby" aid="skaters" :subject="item.id" />
            <button class="plain" @click="remove(item)">Delete</button>
          </TeamTile>
          <article v-else class="stack" :aria-label="item.name">
            <h3 class="one-line">{{ item.name }}</h3>
            <p v-if="isRefusal(item.content)" class="tone-bad">{{ item.content.refused }}</p>
            <button @click="remove(item)">Delete</button>
          </article>
        </template>
      </template></ShelfGallery
    >
    <SheetImport
      v-if="importing"
      action="Add the team"
      :base="blank"
      :league="league"
      @use="add"
      @close="importing = false"
    />
    <TeamBuilder
      v-if="editing"
      :id="editing.id"
      :team="editing.team"
      :league="league"
      :shelf="shelf"
      @save="(_, id) => showKept(id)"
      @close="editing = null"
    />
  </Teleport>
</template>
