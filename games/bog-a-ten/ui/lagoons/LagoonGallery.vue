<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { same } from '../../../../engine/json';
import { capital } from '../../../../engine/words';
import type { Chart } from '../../rules/chart/chart';
import { designedLagoons } from '../../rules/lagoons/designed';
import type { Backdrop } from '../../rules/lagoons/format';
import { lagoonSizes } from '../../rules/lagoons/generator';
import { markOf } from '../../../../renderer/kit/game/labels';
import { useNotice } from '../../../../renderer/kit/connection/notice';
import PrintButton from '../../../../renderer/kit/print/PrintButton.vue';
import FileButton from '../../../../renderer/kit/widgets/FileButton.vue';
import ShelfGallery from '../../../../renderer/kit/drafts/ShelfGallery.vue';
import { exportLagoon, type LagoonShelf } from './collection';
import type { Work } from './editor/draft';
import { blankChart } from './editor/edits/table';
import GeneratedTile from './GeneratedTile.vue';
import LagoonTile from './LagoonTile.vue';
import type { Preference } from './preference';

const { shelf } = defineProps<{ shelf: LagoonShelf; chosen: Preference; lastCopy?: Chart }>();
const emit = defineEmits<{ use: [preference: Preference]; edit: [work: Work]; close: [] }>();

const notice = useNotice();
const { lagoons } = shelf;
const gallery = useTemplateRef('gallery');

const open = (chart: Chart, backdrop: Backdrop | null = null) =>
  emit('edit', { drawing: { chart, backdrop } });
const copy = ({ chart, backdrop }: { chart: Chart; backdrop?: Backdrop | null }) =>
  open({ ...chart, name: shelf.freeName(`${chart.name.slice(0, 50)} copy`) }, backdrop);

async function add(saving: Promise<string | null>): Promise<void> {
  const id = await saving;
  const lagoon = lagoons.value.find((each) => each.id === id);
  if (!lagoon) return;
  notice.say(`"${lagoon.name}" is now one of the club's own.`);
  await gallery.value?.scrollTo(lagoon.id);
}
</script>

<template>
  <ShelfGallery
    ref="gallery"
    title="Choose a lagoon"
    :shelf
    :width="78"
    :tile="17.5"
    advice="Draw the terrain that you own, over a photo of your table if you like, or import another club's file."
    @close="emit('close')"
  >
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
        ><button @click="copy({ chart })">Edit a copy</button
        ><PrintButton kind="bog-a-ten" aid="lagoon" :subject="id"
      /></template>
    </LagoonTile>
    <GeneratedTile
      :chosen="chosen"
      @use="emit('use', $event)"
      @copy="copy({ chart: $event })"
      @keep="add(shelf.save({ chart: $event, backdrop: null }))"
    />
    <template #tools>
      <button
        class="rigid compact"
        @click="open(blankChart(shelf.freeName('Our Lagoon'), lagoonSizes.table))"
      >
        + Draw a new one
      </button>
      <FileButton class="rigid compact" accept=".json" @file="add(shelf.importFile($event))"
        >Import</FileButton
      >
    </template>
    <template #own="{ remove }">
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
            <button class="plain slim" title="Edit a copy" @click="copy(lagoon.drawing)">Copy</button>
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
    </template>
    <template v-if="lastCopy" #extra
      ><LagoonTile
        :name="lastCopy.name"
        :aria-label="`${lastCopy.name}, as last played`"
        :chart="lastCopy"
        :chosen="chosen.from === 'last-game'"
        @use="emit('use', { from: 'last-game' })"
      >
        <p class="tone-big">As this season last played it</p>
        <template #actions><button @click="copy({ chart: lastCopy })">Edit a copy</button></template>
      </LagoonTile>
    </template></ShelfGallery
  >
</template>

<style scoped>
.tiles button.plain.slim {
  padding-inline: 0.12em;
}
</style>
