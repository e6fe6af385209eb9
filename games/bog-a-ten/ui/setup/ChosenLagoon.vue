<script setup lang="ts">
import { ref, watch } from 'vue';
import { useNotice } from '../../../../renderer/kit/connection/notice';
import ChartPicture from '../board/ChartPicture.vue';
import { type LagoonShelf, measureOf } from '../lagoons/collection';
import { useWork } from '../lagoons/editor/draft';
import LagoonEditor from '../lagoons/editor/LagoonEditor.vue';
import LagoonGallery from '../lagoons/LagoonGallery.vue';
import { type Preference, usePreference } from '../lagoons/preference';
import type { LagoonChoice } from './choices';

const { shelf, last } = defineProps<{ shelf: LagoonShelf; last?: LagoonChoice }>();
const lagoon = defineModel<LagoonChoice>({ required: true });

const { preference, inForce, choice, passedOver, lastCopy, hasChanged } = usePreference(shelf, last);
watch(choice, (now) => (lagoon.value = now), { immediate: true });

const browsing = ref(false);
const work = useWork(shelf);
watch([browsing, work], useNotice().moveOn);

function use(wanted: Preference): void {
  preference.value = wanted;
  browsing.value = false;
}
</script>

<template>
  <div class="row chosen-lagoon">
    <div class="map" @click="browsing = true"><ChartPicture :chart="lagoon.chart" /></div>
    <div class="stack about">
      <div class="row wrap baseline heading">
        <h3>{{ lagoon.chart.name }}</h3>
        <span class="soft">{{ measureOf(lagoon.chart) }}</span>
      </div>
      <p v-if="passedOver" class="tone-bad">
        {{ passedOver.name }} cannot be played on, so this one stands in. {{ passedOver.fault }}
      </p>
      <p v-else-if="hasChanged" class="tone-big">
        “{{ last?.chart.name }}” has been edited since the last game. The edit applies.
      </p>
      <p v-else>
        Search the islands for tokens. They pay for the traps in the temple. Take an idol, and be first out
        through the exit.
      </p>
      <slot />
      <button type="button" @click="browsing = true">Choose or draw a lagoon</button>
    </div>
    <!-- These are moved out of the set-up form, which their buttons would submit. -->
    <Teleport to="body">
      <LagoonGallery
        v-if="browsing"
        :shelf="shelf"
        :chosen="inForce"
        :last-copy="lastCopy"
        @use="use"
        @edit="work = $event"
        @close="browsing = false"
      />
      <LagoonEditor
        v-if="work"
        :work="work"
        :shelf="shelf"
        @use="use({ from: 'shelf', id: $event })"
        @close="work = null"
      />
    </Teleport>
  </div>
</template>

<style scoped>
.chosen-lagoon {
  gap: 1rem;
}
.map {
  flex: 0 0 15rem;
  overflow: hidden;
  aspect-ratio: 5 / 3;
  border-radius: var(--radius);
  cursor: pointer;
}
.about {
  justify-items: start;
  gap: 0.4rem;
  overflow-wrap: anywhere;
}
.heading {
  row-gap: 0;
}
</style>
