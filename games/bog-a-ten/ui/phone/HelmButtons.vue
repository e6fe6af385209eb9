<script setup lang="ts">
import { computed } from 'vue';
import { same } from '../../../../engine/json';
import { isInland } from '../../rules/crew';
import { isCrossing, type Move } from '../../rules/turn/moves';
import type { Options } from '../../rules/options';
import RepairButton from '../panels/RepairButton.vue';
import type { Steering } from '../model/steering';
import MainButton from '../../../../renderer/kit/choices/MainButton.vue';

const { steering, options } = defineProps<{ steering: Steering; options: Options }>();
const { helm, marking, destinations, isChanged } = steering;

/** The moves that head nowhere. Like a destination, each is only shown until the main button makes it. */
const onTheSpot = computed((): [label: string, move: Move][] => {
  const crew = helm.value?.crew;
  if (!crew || isCrossing(crew)) return [['Next stone', { move: 'keep' }]];
  if (crew.place.on === 'stones') return [['Beach', { move: 'descend' }]];
  const stay: [string, Move] = ['Stay', { move: 'stay' }];
  return isInland(crew) ? [stay, ['Beach', { move: 'descend' }]] : [stay];
});

const canSwim = computed(
  () => options.swimming && helm.value && helm.value.crew.integrity > 0 && !isInland(helm.value.crew),
);
</script>

<template>
  <template v-if="helm">
    <div v-if="!isCrossing(helm.crew)" class="places" role="group" aria-label="Head for">
      <button
        v-for="{ key, name, goal } in destinations"
        :key="key"
        :aria-pressed="same(goal, helm.goal)"
        @click="steering.headFor(goal)"
      >
        <span>{{ name }}</span>
      </button>
      <button class="plain" :disabled="!isChanged" @click="steering.reset()">Reset</button>
    </div>
    <div class="ways">
      <button
        v-for="[label, move] in onTheSpot"
        :key="label"
        :aria-pressed="same(helm.move, move)"
        @click="steering.pick(move)"
      >
        {{ label }}
      </button>
      <button v-if="!isCrossing(helm.crew)" :aria-pressed="marking" @click="marking = !marking">
        Waypoint
      </button>
      <button v-if="canSwim" :aria-pressed="helm.move.move === 'swim'" @click="steering.swim()">Swim</button>
      <button :aria-pressed="helm.move.move === 'give-up'" @click="steering.pick({ move: 'give-up' })">
        Give up
      </button>
      <RepairButton :crew="helm.crew" @click="steering.repair()" />
    </div>
    <MainButton :action="helm.action" :detail="helm.detail" @click="steering.accept()" />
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

button {
  flex: auto;
  height: 44px;
  padding: 0 0.15rem;
}

.places span {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.ways button:not(.joker) {
  background: none;
}

.joker :deep(svg) {
  display: none;
}
</style>
