<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import { same } from '../../../../engine/json';
import { isRefusal } from '../../../../engine/refusal';
import type { BogATen } from '../../rules';
import type { Point } from '../../rules/chart/geometry';
import { chartOf, isCharted } from '../../rules/play';
import type { Crew } from '../../rules/state';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import type { Box } from '../../../../renderer/kit/board/labels';
import LagoonBoard from '../board/LagoonBoard.vue';
import { planOf } from '../model/destinations';
import { forecast } from '../model/forecast';
import type { Steering } from '../model/steering';
import { frameFor } from './framing';

const { steering, crew } = defineProps<{ steering: Steering; crew?: Crew }>();
const play = useOpenGame<BogATen>();
const chart = chartOf(play.value.staticData);
const { current, selected } = steering;

/** The order that it has given stays on its map until the crews move. */
const ordered = computed(() => {
  const { staticData } = play.value;
  if (!crew?.order || !isCharted(staticData)) return null;
  const outlook = forecast(staticData, crew, crew.order);
  return isRefusal(outlook) ? null : planOf(staticData, crew, crew.order, outlook);
});

/** A phone has no keys to mark the places with. */
const plan = computed(() => {
  const shown = steering.plan.value ?? ordered.value;
  return shown && { ...shown, signs: [] };
});

const wanted = computed((): Box => {
  const whole = { x: 0, y: 0, width: chart.width, height: chart.height };
  // The frame takes in the whole of a new route, but not of a course that the crew is already holding.
  const isHeld = (current.value?.move ?? crew?.order)?.move === 'keep';
  const route = (isHeld ? plan.value?.passage?.path : plan.value?.route) ?? [];
  return crew?.status !== 'playing' || play.value.outcome ? whole : frameFor(chart, crew, route);
});

const frame = shallowRef(wanted.value);
/** What a finger has just chosen is in view already, and the map must not slide from under it. */
let fromFinger: Box | null = null;
watch(wanted, (now, before) => {
  if (now !== fromFinger && !same(now, before)) frame.value = now;
});

function tap(at: Point): void {
  steering.point(at);
  fromFinger = wanted.value;
}

const tip = computed(() => {
  if (!current.value || !plan.value) return null;
  return selected.marking
    ? 'Tap the water to add a waypoint'
    : selected.picked
      ? null
      : 'Tap the map to steer';
});
</script>

<template>
  <LagoonBoard movable :plan="plan" :frame="frame" @pick="tap" />
  <p v-if="tip" class="tip" :class="{ marking: selected.marking }">{{ tip }}</p>
</template>

<style scoped>
.tip {
  position: absolute;
  right: 0.4rem;
  bottom: 0.4rem;
  border-radius: 1em;
  padding: 0.1em 0.7em;
  background: var(--scrim);
  font-size: 0.9rem;
  pointer-events: none;
}

.marking {
  background: var(--brass);
  color: var(--ink);
  font-weight: 700;
}
</style>
