<script setup lang="ts">
import ActionButton from '../../../../renderer/kit/input/ActionButton.vue';
import type { Steering } from '../model/steering';
import HasteSwitch from '../panels/HasteSwitch.vue';
import RepairButton from '../panels/RepairButton.vue';
import StoneTrail from '../panels/StoneTrail.vue';

const { steering } = defineProps<{ steering: Steering }>();
const { controls, selected } = steering;
</script>

<template>
  <div v-if="controls" class="controls bounded">
    <div class="row">
      <ActionButton class="primary" :action="controls.go"
        ><span class="one-line">{{ controls.go.label }}</span></ActionButton
      >
      <RepairButton :crew="controls.crew" @click="controls.repair.run()" />
      <span class="detail" :class="{ 'one-line': !controls.haste }" role="status">{{
        selected.marking ? 'Click the water to add a waypoint, or use the arrows and W.' : controls.detail
      }}</span>
      <HasteSwitch v-if="controls.haste" class="haste" :haste="controls.haste" />
      <ActionButton v-if="controls.allHold" :action="controls.allHold" />
    </div>
    <div class="row wrap others">
      <StoneTrail v-if="controls.crossing" :seat="controls.seat" />
      <button
        v-for="{ keys, label, on, isIsland, run } in controls.places"
        :key="keys[0]"
        :class="{ island: isIsland }"
        :title="label"
        :aria-pressed="on"
        @click="run()"
      >
        <kbd>{{ keys[0] }}</kbd> <span class="one-line">{{ label }}</span>
      </button>
      <button
        v-for="{ keys, label, on, run } in controls.onTheSpot.toReversed()"
        :key="label"
        :aria-pressed="on"
        @click="run()"
      >
        <kbd v-if="keys">{{ keys[0] }}</kbd> {{ label }}
      </button>
      <button
        v-for="{ keys, label, on, run } in controls.ways"
        :key="label"
        class="plain"
        :title="keys && 'Or hold Shift and click'"
        :aria-pressed="on"
        @click="run()"
      >
        <kbd v-if="keys">{{ keys[0] }}</kbd> {{ label }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.controls {
  display: grid;
  gap: 0.35rem;
}
.controls button {
  flex: none;
  padding-block: 0.3em;
}
.primary {
  max-width: 45%;
}
.detail {
  flex: 1 1 0;
}
/* Beside the switch it has two short lines, in the height of a button. */
.detail:has(~ .haste) {
  overflow: hidden;
  max-height: 2.2em;
  font-size: 0.9rem;
  line-height: 1.1;
}
.controls .haste {
  flex: 0 1 28rem;
  align-self: stretch;
  padding-block: 0;
}
.others {
  gap: 0.2rem;
  font-size: 0.86rem;
}
.controls .others button {
  gap: 0.3em;
  padding: 0.2em 0.45em;
}
/* Long islands' names give way, but the row wraps before one is too short to know. */
.controls .others .island {
  flex: 1 1 7em;
  min-width: 0;
  max-width: max-content;
}
@media (width < 54rem), (height < 30rem) {
  .controls .others .island {
    flex: 0 1 auto;
  }
}
</style>
