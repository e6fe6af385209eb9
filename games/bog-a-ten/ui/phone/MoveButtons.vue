<script setup lang="ts">
import MainButton from '../../../../renderer/kit/choices/MainButton.vue';
import type { Steering } from '../model/steering';
import HasteSwitch from '../panels/HasteSwitch.vue';
import RepairButton from '../panels/RepairButton.vue';
import StoneTrail from '../panels/StoneTrail.vue';

const { steering } = defineProps<{ steering: Steering }>();
const { controls, selected, reset } = steering;
</script>

<template>
  <template v-if="controls">
    <div v-if="controls.places.length > 0" class="places" role="group" aria-label="Head for">
      <button
        v-for="{ keys, label, on, run } in controls.places"
        :key="keys[0]"
        :aria-pressed="on"
        @click="run()"
      >
        <span class="two-lines">{{ label }}</span>
      </button>
      <button class="plain" :disabled="!selected.picked && selected.hurry === null" @click="reset()">
        Reset
      </button>
    </div>
    <StoneTrail v-if="controls.crossing" :seat="controls.seat" />
    <div class="ways">
      <button
        v-for="{ label, on, run } in [...controls.onTheSpot, ...controls.ways]"
        :key="label"
        :aria-pressed="on"
        @click="run()"
      >
        {{ label }}
      </button>
      <RepairButton :crew="controls.crew" @click="controls.repair.run()" />
    </div>
    <HasteSwitch v-if="controls.haste" :haste="controls.haste" />
    <MainButton :action="controls.go" :detail="controls.detail" />
  </template>
</template>

<style scoped>
.places,
.ways {
  gap: 0.3rem;
  font-size: 0.95rem;
  line-height: 1.05;
}

.places {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
}

.ways {
  display: flex;
}

.haste {
  min-height: 3.1rem;
}

:is(.places, .ways) button {
  flex: auto;
  height: 44px;
  padding: 0 0.15rem;
}

.ways button:not(.joker) {
  background: none;
}

.joker :deep(svg) {
  display: none;
}
</style>
