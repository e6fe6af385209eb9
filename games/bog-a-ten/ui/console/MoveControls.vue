<script setup lang="ts">
import { computed } from 'vue';
import { same } from '../../../../engine/json';
import { isInland } from '../../rules/crew';
import { isCrossing } from '../../rules/turn/moves';
import type { Options } from '../../rules/options';
import RepairButton from '../panels/RepairButton.vue';
import type { Steering } from '../model/steering';

const { steering } = defineProps<{ steering: Steering; options: Options }>();
const { helm, marking, onCourse, destinations } = steering;
const inland = computed(() => helm.value !== null && isInland(helm.value.crew));
</script>

<template>
  <div v-if="helm" class="controls">
    <div class="row">
      <button class="primary" @click="steering.accept()">
        <span class="one-line">{{ helm.action }}</span> <kbd>Enter</kbd>
      </button>
      <RepairButton :crew="helm.crew" @click="steering.key('P')" />
      <span class="one-line" role="status">{{
        marking ? 'Click the water to add a waypoint, or use the arrows and W.' : helm.detail
      }}</span>
      <button v-if="onCourse > 1" class="push" @click="steering.holdAll()">
        All hold course <kbd>G</kbd>
      </button>
    </div>
    <div class="row others">
      <template v-if="!isCrossing(helm.crew)">
        <button
          v-for="{ key, name, goal } in destinations"
          :key="key"
          :class="{ island: goal.to === 'island' && goal.island !== 'temple' }"
          :title="name"
          :aria-pressed="same(goal, helm.goal)"
          @click="steering.headFor(goal)"
        >
          <kbd>{{ key }}</kbd> <span class="one-line">{{ name }}</span>
        </button>
        <button v-if="inland" :aria-pressed="same(helm.move, { move: 'descend' })" @click="steering.key('8')">
          <kbd>8</kbd> Beach
        </button>
        <button
          v-if="helm.crew.place.on !== 'stones'"
          :aria-pressed="helm.move.move === 'stay'"
          @click="steering.key('0')"
        >
          <kbd>0</kbd> Stay
        </button>
        <button
          class="plain"
          title="Or hold Shift and click"
          :aria-pressed="marking"
          @click="steering.key('W')"
        >
          <kbd>W</kbd> Waypoint
        </button>
        <button
          v-if="options.swimming && helm.crew.integrity > 0 && !inland"
          class="plain"
          :aria-pressed="helm.move.move === 'swim'"
          @click="steering.swim()"
        >
          Swim
        </button>
      </template>
      <button v-else :aria-pressed="helm.move.move === 'keep'" @click="steering.key('Escape')">
        Next stone
      </button>
      <button
        class="plain"
        :aria-pressed="helm.move.move === 'give-up'"
        @click="steering.pick({ move: 'give-up' })"
      >
        Give up
      </button>
    </div>
  </div>
</template>

<style scoped>
.controls {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.35rem;
}
button {
  flex: none;
  padding-block: 0.3em;
}
.primary {
  max-width: 45%;
}
.others {
  flex-wrap: wrap;
  gap: 0.2rem;
  font-size: 0.86rem;
}
.others button {
  gap: 0.3em;
  padding: 0.2em 0.45em;
}
/* Long islands' names give way, but the row wraps before one is too short to know. */
.others .island {
  flex: 1 1 7em;
  min-width: 0;
  max-width: max-content;
}
@media (width < 54rem), (height < 30rem) {
  .others .island {
    flex: 0 1 auto;
  }
}
</style>
