<script setup lang="ts">
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue';
import { isRefusal } from '../../../../engine/refusal';
import { shippedTeams } from '../../rules/setup';
import { type League, type Team, teamSchema } from '../../rules/teams/team';
import { freshColour } from '../../rules/teams/colours';
import DraftList from '../../../../renderer/kit/drafts/DraftList.vue';
import { whenShelfDraftResumed } from '../../../../renderer/kit/drafts/shelf-draft';
import { markOf } from '../../../../renderer/kit/game/labels';
import { type Notice, useNotice } from '../../../../renderer/kit/connection/notice';
import type { Shelf, Shelved } from '../../../../renderer/kit/connection/shelf';
import PrintButton from '../../../../renderer/kit/print/PrintButton.vue';
import ModalDialog from '../../../../renderer/kit/widgets/ModalDialog.vue';
import { blankTeam, exportSheet, freeName } from './draft';
import SheetImport from './SheetImport.vue';
import TeamBuilder from './TeamBuilder.vue';
import TeamTile from './TeamTile.vue';

const { shelf, taken = [] } = defineProps<{ shelf: Shelf<Team>; league: League; taken?: string[] }>();
const emit = defineEmits<{ pick: [team: Team, id?: string]; close: [] }>();

const notice = useNotice();
const tiles = useTemplateRef('tiles');
const editing = shallowRef<{ team: Team; id?: string } | null>(null);
const importing = ref(false);
const deletion = shallowRef<Notice | null>(null);
whenShelfDraftResumed(shelf, (team, id) => (editing.value = { team, id }));

const own = computed(() =>
  (shelf.items.value ?? []).map((item) => ({ item, team: isRefusal(item.content) ? null : item.content })),
);
const all = computed(() => [...shippedTeams, ...own.value.flatMap(({ team }) => team ?? [])]);
const unused = (wanted: string) =>
  freeName(
    wanted,
    all.value.map(({ name }) => name),
  );
const blank = computed(() =>
  blankTeam(unused('Newcomers'), freshColour(all.value.map(({ colour }) => colour))),
);

const isTaken = ({ name }: Team) => taken.some((each) => each.toLowerCase() === name.toLowerCase());

function copy(team: Team): void {
  editing.value = { team: { ...team, name: unused(`${team.name.slice(0, 50)} copy`) } };
}

/** The dialog that it came from stays open until the team is safely kept. */
async function showKept(kept?: string | null): Promise<void> {
  if (!kept) return;
  editing.value = null;
  importing.value = false;
  await nextTick();
  tiles.value?.children[own.value.findIndex(({ item }) => item.id === kept)]?.scrollIntoView({
    block: 'nearest',
  });
}

/** A sheet that cannot be kept as it stands goes to the builder. */
function add(imported: Team): void {
  const clashes = all.value.some(({ name }) => name === imported.name);
  const team = clashes ? { ...imported, name: unused(imported.name.slice(0, 56)) } : imported;
  if (teamSchema.safeParse(team).success) return void shelf.save(team).then(showKept);
  importing.value = false;
  editing.value = { team };
}

/** Nothing outside a modal dialog can be clicked, so the offer to undo is brought inside. */
async function remove(item: Shelved<Team>): Promise<void> {
  await shelf.remove(item);
  if (!notice.current?.action) return;
  deletion.value = notice.current;
  notice.clear();
}

function undo(): void {
  deletion.value?.action?.run();
  deletion.value = null;
}
</script>

<template>
  <Teleport to="body">
    <ModalDialog title="Choose a team" :width="80" @close="emit('close')">
      <div class="tiles">
        <TeamTile
          v-for="team in shippedTeams"
          :key="team.name"
          :team="team"
          :league="league"
          :taken="isTaken(team)"
          @pick="emit('pick', team)"
        >
          <button type="button" class="plain" @click="copy(team)">Edit a copy</button>
          <button type="button" class="plain" @click="exportSheet(team)">Export</button>
          <PrintButton kind="derby" aid="skaters" :subject="team.name" />
        </TeamTile>
      </div>
      <div class="row bar">
        <h3>The club's own</h3>
        <button type="button" @click="editing = { team: blank }">+ New team</button>
        <button type="button" @click="importing = true">Import a sheet</button>
        <template v-if="deletion">
          <span class="push one-line" role="status">{{ deletion.text }}</span>
          <button type="button" class="primary" @click="undo">Undo</button>
        </template>
      </div>
      <DraftList :editor="shelf.format.id" />
      <div v-if="own.length > 0" ref="tiles" class="tiles">
        <template v-for="{ item, team } in own" :key="item.id">
          <TeamTile
            v-if="team"
            :team="team"
            :mark="markOf(item, shelf.items.value)"
            :league="league"
            :taken="isTaken(team)"
            @pick="emit('pick', team, item.id)"
          >
            <button type="button" class="plain" @click="editing = { team, id: item.id }">Edit</button>
            <button type="button" class="plain" @click="copy(team)">Copy</button>
            <button type="button" class="plain" @click="exportSheet(team)">Export</button>
            <PrintButton kind="derby" aid="skaters" :subject="item.id" />
            <button type="button" class="plain" @click="remove(item)">Delete</button>
          </TeamTile>
          <article v-else class="stack" :aria-label="item.name">
            <h3 class="one-line">{{ item.name }}</h3>
            <p v-if="isRefusal(item.content)" class="tone-bad">{{ item.content.refused }}</p>
            <button type="button" @click="remove(item)">Delete</button>
          </article>
        </template>
      </div>
      <p v-else-if="shelf.items.value" class="soft">
        None yet. Build a team, have one made up for you, or import one from a spreadsheet.
      </p>
    </ModalDialog>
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

<style scoped>
.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(18rem, 1fr));
  gap: 0.7rem;
}
.bar > :is(h3, button) {
  flex: none;
}
.bar > button {
  padding-block: 0.28em;
}
</style>
