<script setup lang="ts">
import { computed, onScopeDispose, shallowRef } from 'vue';
import type { Arrival } from '../../../../vision/live/tracker';
import { useCamera } from '../../../kit/camera/camera';
import { troubles } from '../../../kit/camera/words';
import PlayingCard from '../../../kit/cards/PlayingCard.vue';
import { playCue } from '../../../kit/show/sound';

/** The last three cards that were turned during the set-up, and what is wrong with the picture. */
const camera = useCamera();
const wanted = 3;
const tried = shallowRef<Arrival[]>([]);
const wasCrowded = shallowRef(false);

const listening = camera.onArrival((arrival) => {
  if (arrival.isCorrection)
    tried.value = tried.value.map((each) => (each.id === arrival.id ? arrival : each));
  else {
    wasCrowded.value = !arrival.isAlone;
    if (!arrival.isAlone) return;
    tried.value = [...tried.value, arrival].slice(-wanted);
    playCue(arrival.sure ? 'card' : 'doubt');
  }
});
onScopeDispose(listening.off);

const isRead = ({ sure }: Arrival) => sure?.suits.length === 1;
const trouble = computed(() => camera.report?.trouble && troubles[camera.report.trouble]);
const last = computed(() => tried.value.at(-1));
</script>

<template>
  <div class="row tried" role="group" aria-label="Cards tried">
    <template v-for="place in wanted" :key="place">
      <PlayingCard v-if="tried[place - 1]?.sure" :card="tried[place - 1]?.sure" />
      <span v-else class="centred-page empty soft">{{ tried[place - 1] ? '?' : place }}</span>
    </template>
  </div>
  <p class="well advice" role="status">
    <template v-if="trouble"
      ><b class="tone-bad">{{ trouble.name }}.</b> {{ trouble.remedy }}</template
    >
    <template v-else-if="wasCrowded">Lay them one at a time, with the whole card inside the zone.</template>
    <template v-else-if="last && !isRead(last)">
      <b class="tone-big">That one was hard to read.</b> Keep both of its corners in view, or move the camera
      closer.
    </template>
    <template v-else-if="tried.length === wanted && tried.every(isRead)">
      <b class="tone-good">Ready.</b> If these are the cards that you turned, go and play.
    </template>
    <template v-else-if="last">Good. Turn another.</template>
    <template v-else
      >Turn a card face up in the zone. If nothing happens, the camera may be too far away.</template
    >
  </p>
</template>

<style scoped>
.tried {
  gap: 0.3em;
  font-size: 1.7rem;
}
.empty {
  width: 2em;
  height: 2.75em;
  border: 2px dashed var(--line);
  border-radius: 0.24em;
}
.advice {
  min-height: 5.6em;
}
</style>
