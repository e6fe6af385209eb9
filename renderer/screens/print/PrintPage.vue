<script setup lang="ts">
import { useElementSize, useEventListener } from '@vueuse/core';
import { computed, onMounted, shallowReactive, useTemplateRef } from 'vue';
import { useRouter } from 'vue-router';
import { z } from 'zod';
import { count } from '../../../engine/words';
import { papers } from '../../../protocol/desktop';
import { useHost } from '../../kit/connection/host';
import { useRemembered } from '../../kit/connection/remembered';
import { gameScreens } from '../../kit/game/catalogue';
import { offeredOrFirst, titleOptions } from '../../shell/titles';
import { useNavigation } from '../../kit/navigation/navigation';
import OneOf from '../../kit/widgets/OneOf.vue';
import { addressOf, gameAt, orderAt, type PrintOrder } from '../../kit/navigation/print-address';
import { useOutput } from './output';
import { sizeOf, usualPaper } from '../../kit/print/paper';
import { providePrinting, type SheetFacts } from '../../kit/print/printing';
import './sheets.css';

const router = useRouter();
const navigation = useNavigation();
const host = useHost();

const order = computed(() => orderAt(navigation.hash));
const choose = (changes: Partial<PrintOrder>) =>
  router.replace(addressOf({ ...order.value, ...changes }).slice(1));

const inPlay = computed(() => gameAt(navigation.hash));
const live = computed(() => (host.live?.game.id === inPlay.value ? host.live : null));
const screens = computed(() =>
  gameScreens.get(offeredOrFirst(order.value.kind || live.value?.game.kind)?.kind),
);
const aids = computed(() => screens.value?.aids ?? []);
const aid = computed(() => aids.value.find((each) => each.id === order.value.aid) ?? aids.value[0]);

const paper = useRemembered('print-paper', z.enum(papers), usualPaper(navigator.language));
const sheets = shallowReactive(new Set<SheetFacts>());
providePrinting({
  game: computed(() => screens.value ?? { title: '', credit: '' }),
  paper,
  seen: computed(() =>
    live.value && live.value.game.kind === screens.value?.kind
      ? { staticData: live.value.game.staticData, view: live.value.snapshot.view }
      : null,
  ),
  subject: computed({ get: () => order.value.subject, set: (subject) => void choose({ subject }) }),
  sheets,
});

const job = computed(() => {
  const [first] = sheets;
  return first ? { paper: paper.value, landscape: first.landscape, name: first.title } : null;
});
const { busy, send } = useOutput(job);
const onDesktop = window.turncard !== undefined;
useEventListener(window, 'turncard-print', () => send('printer'));

const pixelsInMillimetre = 96 / 25.4;
const room = useElementSize(useTemplateRef('preview'));
/** A whole sheet is in sight, unless that would leave it too small to read. */
const zoom = computed(() => {
  const { width, height } = sizeOf(paper.value, job.value?.landscape ?? false);
  return (
    Math.min(room.width.value / width, Math.max(room.height.value, 620) / height) / pixelsInMillimetre || 0.5
  );
});

const heading = useTemplateRef('heading');
onMounted(() => heading.value?.focus());
</script>

<template>
  <main class="print-page">
    <header class="row">
      <button class="plain" @click="navigation.go(order.from)">
        ‹ {{ inPlay ? 'Game' : order.from === '#/' ? 'Home' : 'Back' }}
      </button>
      <h1 ref="heading" tabindex="-1">Print</h1>
      <p class="push" role="status">
        <template v-if="job">
          <b>{{ count(sheets.size, 'sheet') }}</b> of {{ paper }},
          {{ job.landscape ? 'landscape' : 'portrait' }}
        </template>
      </p>
      <button v-if="onDesktop" :disabled="!job || busy" @click="send('pdf')">Save as PDF</button>
      <button class="primary" :disabled="!job || busy" @click="send('printer')">Print</button>
    </header>

    <div class="choices stack">
      <OneOf
        label="Game"
        :model-value="screens?.kind ?? ''"
        :options="titleOptions"
        @update:model-value="choose({ kind: $event, aid: '', subject: '' })"
      />
      <div v-if="aid" class="aids" role="radiogroup" aria-label="What to print">
        <label v-for="each in aids" :key="each.id">
          <input
            type="radio"
            name="aid"
            :checked="each === aid"
            @change="choose({ aid: each.id, subject: '' })"
          />
          <b>{{ each.name }}</b>
          <small>{{ each.about }}</small>
        </label>
      </div>
      <div class="field">
        Paper <OneOf v-model="paper" label="Paper" :options="papers.map((each) => [each, each] as const)" />
      </div>
      <div id="aid-choices" class="stack" />
      <p class="soft advice">
        In the print dialog choose {{ paper }}, no margins and 100% or “Actual size”.
        {{
          onDesktop ? 'If it will not keep to those, save a PDF and print that.' : 'It can also save a PDF.'
        }}
      </p>
    </div>

    <section ref="preview" class="preview" aria-label="Preview" tabindex="0" :style="{ '--zoom': zoom }">
      <p v-if="!aid" class="nothing">{{ screens?.title }} has nothing to print. Choose another game.</p>
      <component :is="aid.Sheets" v-else-if="live || !inPlay" :key="`${screens?.kind}/${aid.id}`" />
    </section>
  </main>
</template>

<style scoped>
@media screen {
  .print-page {
    display: grid;
    grid-template: auto minmax(0, 1fr) / min(22rem, 46%) minmax(0, 1fr);
    height: 100%;
  }
  .print-page > header {
    grid-column: 1 / -1;
    border-bottom: 1px solid var(--line);
    padding: 0.45rem 1rem 0.45rem 0.4rem;
    background: var(--deep);
    white-space: nowrap;
  }
  .preview {
    display: flex;
    flex-wrap: wrap;
    place-content: start center;
    gap: 1rem;
    overflow: hidden scroll;
    padding: 1rem;
    outline-offset: -2px;
  }
}
h1 {
  outline: none;
  color: var(--brass);
  font-size: 1.6rem;
}
.primary {
  padding-inline: 1.6em;
}
.choices {
  overflow-y: auto;
  padding: 1rem;
  background: var(--panel);
}
.choices,
#aid-choices {
  grid-template-columns: minmax(0, 1fr);
}
#aid-choices:empty {
  display: none;
}
.choices :deep(.field) {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 0.3em 0.6em;
}
.choices :deep(.field > :is(select, input)) {
  flex: 1 0 60%;
  width: 0;
  max-width: 72%;
}
.choices :deep(.one-of) {
  flex-wrap: wrap;
  justify-self: start;
  max-width: 100%;
}
.aids {
  display: grid;
  gap: 0.3rem;
}
.aids label {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0 0.6rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  padding: 0.4rem 0.7rem;
  cursor: pointer;
}
.aids label:has(:checked) {
  border-color: var(--brass);
  background: var(--deep);
}
.aids input {
  grid-row: span 2;
  align-self: center;
  margin: 0;
}
.aids small {
  color: var(--soft);
}
.advice {
  border-top: 1px solid var(--line);
  padding-top: 0.8em;
  font-size: 0.9rem;
}
.preview :deep(.nothing) {
  max-width: 28rem;
  margin-top: 3rem;
  font-size: 1.15rem;
  text-align: center;
}
@media print {
  .print-page > :not(.preview) {
    display: none;
  }
  .preview {
    outline: none;
  }
}
</style>
