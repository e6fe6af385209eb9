<script setup lang="ts">
import { computed } from 'vue';
import type { Derby } from '../../rules/derby';
import { routesFor } from '../../rules/derby/advice/route';
import { of } from '../../rules/derby/bout';
import { shortName } from '../../rules/derby/words/names';
import { useOpenGame } from '../app/open-game';
import { useAfterwards } from '../table/afterwards';
import TableScreen from '../table/TableScreen.vue';
import FollowingCamera from './board/FollowingCamera.vue';
import { outlookOf } from './board/outlook';
import type { Plan } from './board/plan-layer';
import RinkPicture from './board/RinkPicture.vue';
import ChoresNote from './ChoresNote.vue';
import RinkOverlays from './RinkOverlays.vue';
import ScoreBoard from './ScoreBoard.vue';
import { boutOf, captionOf } from './telling';

const play = useOpenGame<Derby>();

const plan = useAfterwards<Derby, Plan>((now) => {
  const [question, stride] = [now.asking?.question, now.view.activation?.stride];
  if (question?.for !== 'route' || !stride) return null;
  const ends = routesFor(now.view, stride).map(({ end }) => end);
  return outlookOf(boutOf(now), stride, question.proposal?.lanes ?? [], ends).plan;
});

const next = computed(() => {
  const { view, scenery } = play.value;
  const [level] = view.activation ? (view.jam?.order ?? []) : [];
  const skater = level?.length === 1 && view.jam?.skaters[level[0] ?? -1];
  return skater ? { name: shortName(scenery, skater), colour: of(scenery.teams, skater.seat).colour } : null;
});
</script>

<template>
  <TableScreen :caption="captionOf(play, play.lines)" :next="next">
    <template #board>
      <FollowingCamera :plan="plan" />
      <RinkOverlays />
    </template>
    <template #seats>
      <div class="side">
        <ScoreBoard :bout="boutOf(play)" />
        <ChoresNote v-if="!play.replay" class="chores" />
        <RinkPicture class="oval" :scenery="play.scenery" :view="play.view" />
      </div>
    </template>
  </TableScreen>
</template>

<style scoped>
.side {
  display: flex;
  flex-direction: column;
  justify-content: space-between;
  height: 100%;
}
.chores {
  position: relative;
  flex: 1 1 0;
  min-height: 0;
}
.oval {
  flex: none;
  border-radius: 0.35rem;
}
</style>
