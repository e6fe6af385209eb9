<script setup lang="ts">
import { computed, watch, watchEffect } from 'vue';
import type { Derby } from '../../../rules/derby';
import { useOpenGame } from '../../app/open-game';
import KonvaBoard from '../../ui/KonvaBoard.vue';
import { floor, middleOf } from './oval';
import { Pieces } from './pieces';
import { type Plan, PlanLayer } from './plan-layer';
import { paintRink } from './rink';

const { plan = null, movable } = defineProps<{ plan?: Plan | null; movable?: boolean }>();

const play = useOpenGame<Derby>();
const { teams } = play.value.scenery;
const pieces = new Pieces();
const plans = new PlanLayer();
const layers = [plans.layer, pieces.layer];

const focus = computed(() => {
  const skater = play.value.view.jam?.skaters[play.value.asking?.question.skater ?? -1];
  return skater && middleOf(skater);
});

watch(
  play,
  ({ scenery, view, asking, fresh }) =>
    pieces.show(
      { ...scenery, state: view },
      asking?.question.skater ?? null,
      fresh.flatMap(({ events }) => events),
    ),
  { immediate: true },
);
watchEffect(() => plans.show(plan));
</script>

<template>
  <KonvaBoard
    label="The track"
    :size="floor"
    :paint="(scale) => paintRink(teams, scale)"
    :layers="layers"
    :focus="focus"
    :movable="movable"
    @moved="pieces.glides.endAll()"
  />
</template>
