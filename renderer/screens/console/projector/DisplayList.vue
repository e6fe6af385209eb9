<script setup lang="ts">
import { computed } from 'vue';
import type { Display } from '../../../../protocol/displays';
import { useHost } from '../../../kit/connection/host';
import { useNavigation } from '../../../kit/navigation/navigation';
import { useCalibrating } from './calibrating';

const { display, picked } = useCalibrating();
const host = useHost();
const navigation = useNavigation();
const displays = computed(() => host.latest.displays?.displays ?? []);
const desktop = computed(() => host.latest.displays?.desktop);

const isOpen = computed(() => displays.value.some(({ hasTable, is }) => hasTable && is !== 'tv'));
const canMoveHere = computed(() => display.value?.is === 'monitor' && desktop.value?.layout === 'extended');
const isChosen = ({ is, name }: Display) => is === 'monitor' && name === desktop.value?.chosen?.name;
const missing = computed(() =>
  displays.value.some(isChosen) || !desktop.value?.canPlace ? null : desktop.value.chosen,
);

const useOf = ({ hasTable, hasConsole }: Display) =>
  [hasConsole && 'Console', hasTable && 'Table'].filter(Boolean).join(' and ') || 'Free';
</script>

<template>
  <div class="stack">
    <div v-if="displays.length" class="displays" role="group" aria-label="Displays">
      <button
        v-for="each in displays"
        :key="each.key"
        :aria-pressed="each.key === display?.key"
        @click="picked = each.key"
      >
        <b class="one-line">{{ each.name }}</b>
        <span class="soft">{{ useOf(each) }} · {{ each.pixels.width }} × {{ each.pixels.height }}</span>
      </button>
    </div>
    <p v-else class="soft">No Table is open, so this is how one would look. A TV can join from Phones.</p>
    <p v-if="missing" class="soft">
      {{ missing.name }} is not plugged in. The Table will go back to it when it is.
    </p>
    <p v-if="desktop?.canPlace === false" class="soft">
      This desktop lets no program place its windows. Drag the Table to the projector, and press
      <kbd>F11</kbd>.
    </p>
    <div class="row">
      <button
        v-if="display && canMoveHere && !(display.hasTable && isChosen(display))"
        class="primary"
        @click="host.tell({ type: 'choose-display', display: display.key })"
      >
        {{ display.hasTable ? 'Always use this display' : 'Put the Table here' }}
      </button>
      <button
        v-if="!isOpen || !desktop"
        :class="{ primary: displays.length === 0 }"
        @click="navigation.showTable()"
      >
        Open the Table
      </button>
      <button
        v-if="desktop?.chosen"
        class="plain"
        @click="host.tell({ type: 'choose-display', display: null })"
      >
        Choose automatically
      </button>
    </div>
  </div>
</template>

<style scoped>
.stack {
  gap: 0.6em;
}
.displays {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5em;
}
.displays button {
  display: grid;
  gap: 0;
  max-width: 19em;
  text-align: left;
}
.displays span {
  font-size: 0.88em;
}
</style>
