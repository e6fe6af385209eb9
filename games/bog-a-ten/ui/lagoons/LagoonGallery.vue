<script setup lang="ts">
import { nextTick, shallowRef, useTemplateRef } from 'vue';
import { same } from '../../../../engine/json';
import { capital } from '../../../../engine/words';
import type { Chart } from '../../rules/chart/chart';
import { designedLagoons } from '../../rules/lagoons/designed';
import type { Backdrop } from '../../rules/lagoons/format';
import { lagoonSizes } from '../../rules/lagoons/generator';
import DraftList from '../../../../renderer/kit/drafts/DraftList.vue';
import { markOf } from '../../../../renderer/kit/game/labels';
import { type Notice, useNotice } from '../../../../renderer/kit/connection/notice';
import PrintButton from '../../../../renderer/kit/print/PrintButton.vue';
import FileButton from '../../../../renderer/kit/widgets/FileButton.vue';
import ModalDialog from '../../../../renderer/kit/widgets/ModalDialog.vue';
import { exportLagoon, type LagoonShelf, type OwnLagoon } from './collection';
import type { Work } from './editor/draft';
import { blankChart } from './editor/edits/table';
import GeneratedTile from './GeneratedTile.vue';
import LagoonTile from './LagoonTile.vue';
import type { Preference } from './preference';

const { shelf } = defineProps<{ shelf: LagoonShelf; chosen: Preference; lastCopy?: Chart }>();
const emit = defineEmits<{ use: [preference: Preference]; edit: [work: Work]; close: [] }>();

const notice = useNotice();
const { lagoons } = shelf;
const own = useTemplateRef('own');
const deletion = shallowRef<Notice | null>(null);

const open = (chart: Chart, backdrop: Backdrop | null = null) =>
  emit('edit', { drawing: { chart, backdrop } });

const copy = (chart: Chart, backdrop?: Backdrop | null) =>
  open({ ...chart, name: shelf.freeName(`${chart.name.slice(0, 50)} copy`) }, backdrop);

async function add(saving: Promise<string | null>): Promise<void> {
  const id = await saving;
  const lagoon = lagoons.value.find((each) => each.id === id);
  if (!lagoon) return;
  notice.say(`"${lagoon.name}" is now one of the club's own.`);
  await nextTick();
  own.value?.children[lagoons.value.indexOf(lagoon)]?.scrollIntoView({ block: 'nearest' });
}

/** Nothing outside a modal dialog can be clicked, so the offer to undo is brought inside. */
async function remove(lagoon: OwnLagoon): Promise<void> {
  await shelf.remove(lagoon);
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
  <ModalDialog title="Choose a lagoon" :width="78" @close="emit('close')">
    <div class="tiles">
      <LagoonTile
        v-for="{ id, about, chart } in designedLagoons"
        :key="id"
        :name="chart.name"
        :chart="chart"
        :chosen="same(chosen, { from: 'designed', id })"
        @use="emit('use', { from: 'designed', id })"
      >
        <p>{{ about }}</p>
        <template #actions
          ><button @click="copy(chart)">Edit a copy</button
          ><PrintButton kind="bog-a-ten" aid="lagoon" :subject="id"
        /></template>
      </LagoonTile>
      <GeneratedTile
        :chosen="chosen"
        @use="emit('use', $event)"
        @copy="copy"
        @keep="add(shelf.save({ chart: $event, backdrop: null }))"
      />
    </div>
    <div class="row">
      <h3>The club's own</h3>
      <button @click="open(blankChart(shelf.freeName('Our Lagoon'), lagoonSizes.table))">
        + Draw a new one
      </button>
      <FileButton accept=".json" @file="add(shelf.importFile($event))">Import</FileButton>
      <template v-if="deletion">
        <span class="push one-line" role="status">{{ deletion.text }}</span>
        <button class="primary" @click="undo">Undo</button>
      </template>
    </div>
    <DraftList :editor="shelf.format.id" />
    <div v-if="lagoons.length > 0 || lastCopy" ref="own" class="tiles">
      <LagoonTile
        v-for="lagoon in lagoons"
        :key="lagoon.id"
        :name="lagoon.name"
        :chart="lagoon.drawing?.chart"
        :fault="lagoon.fault"
        :chosen="same(chosen, { from: 'shelf', id: lagoon.id })"
        @use="emit('use', { from: 'shelf', id: lagoon.id })"
      >
        <p v-if="markOf(lagoon, lagoons)" class="tone-big">{{ capital(markOf(lagoon, lagoons)) }}</p>
        <template #actions>
          <template v-if="lagoon.drawing">
            <button @click="emit('edit', { drawing: lagoon.drawing, id: lagoon.id })">Edit</button>
            <button
              class="plain slim"
              title="Edit a copy"
              @click="copy(lagoon.drawing.chart, lagoon.drawing.backdrop)"
            >
              Copy
            </button>
            <button
              class="plain slim"
              :title="lagoon.drawing.backdrop ? 'The file will contain your photo' : undefined"
              @click="exportLagoon(lagoon.drawing)"
            >
              Export
            </button>
            <PrintButton class="slim" kind="bog-a-ten" aid="lagoon" :subject="lagoon.id" />
          </template>
          <button class="plain slim" @click="remove(lagoon)">Delete</button>
        </template>
      </LagoonTile>
      <LagoonTile
        v-if="lastCopy"
        :name="lastCopy.name"
        :aria-label="`${lastCopy.name}, as last played`"
        :chart="lastCopy"
        :chosen="chosen.from === 'last-game'"
        @use="emit('use', { from: 'last-game' })"
      >
        <p class="tone-big">As this season last played it</p>
        <template #actions><button @click="copy(lastCopy)">Edit a copy</button></template>
      </LagoonTile>
    </div>
    <p v-else-if="shelf.items.value" class="soft">
      None yet. Draw the terrain that you own, over a photo of your table if you like, or import another
      club's file.
    </p>
  </ModalDialog>
</template>

<style scoped>
.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(17.5rem, 1fr));
  gap: 0.7rem;
}
.row > :is(h3, button) {
  flex: none;
}
.row > button {
  padding-block: 0.28em;
}
.tiles button.plain.slim {
  padding-inline: 0.12em;
}
</style>
