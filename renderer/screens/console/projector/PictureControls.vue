<script setup lang="ts">
import { computed } from 'vue';
import { useHost } from '../../../kit/connection/host';
import OneOf from '../../../kit/widgets/OneOf.vue';
import { useCalibrating } from './calibrating';

const { display, calibration, change } = useCalibrating();

const modes = [
  ['wall', 'On a wall'],
  ['table', 'On a table'],
] as const;
const angles = [0, 1, 2, 3].map((turns) => [turns, `${turns * 90}°`] as const);

const host = useHost();
const others = computed(() => {
  const { displays = [], absent = [] } = host.latest.displays ?? {};
  return [...displays, ...absent].filter(({ key }) => key !== display.value?.key);
});

function copy({ target }: Event): void {
  if (!(target instanceof HTMLSelectElement)) return;
  const other = others.value.find(({ key }) => key === target.value);
  if (other) void change(other.calibration);
  target.value = '';
}
</script>

<template>
  <div class="stack">
    <div class="row">
      <b>The picture is</b>
      <OneOf
        class="push"
        label="The picture is"
        :options="modes"
        :model-value="calibration.mode"
        @update:model-value="change({ mode: $event })"
      />
    </div>
    <p v-if="calibration.mode === 'wall'" class="soft">
      Everyone reads it from the same side. If real models are to stand on the picture, choose a table.
    </p>
    <template v-else>
      <p class="soft">The board keeps still under the models, and the words turn toward whoever is asked.</p>
      <div class="row">
        <b>Turn it</b>
        <OneOf
          class="push"
          label="Turn it"
          :options="angles"
          :model-value="calibration.turns"
          @update:model-value="change({ turns: $event })"
        />
      </div>
      <label class="row">
        <input
          type="checkbox"
          :checked="calibration.mirrored"
          @change="change({ mirrored: !calibration.mirrored })"
        />
        Mirror it <span class="soft">for a mirror, or from under glass</span>
      </label>
    </template>
    <select v-if="others.length" aria-label="Copy another display's set-up" @change="copy">
      <option value="">Copy another display's set-up…</option>
      <option v-for="{ key, name } in others" :key="key" :value="key">{{ name }}</option>
    </select>
  </div>
</template>

<style scoped>
select {
  width: 100%;
}
</style>
