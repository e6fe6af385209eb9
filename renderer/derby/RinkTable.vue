<script setup lang="ts">
import { computed } from 'vue';
import type { Derby } from '../../rules/derby';
import { of } from '../../rules/derby/bout';
import { shortName } from '../../rules/derby/words/names';
import { useOpenGame } from '../app/open-game';
import TableScreen from '../table/TableScreen.vue';
import FollowingCamera from './board/FollowingCamera.vue';
import RinkPicture from './board/RinkPicture.vue';
import RinkOverlays from './RinkOverlays.vue';
import ScoreBoard from './ScoreBoard.vue';
import { boutOf, captionOf } from './telling';

const play = useOpenGame<Derby>();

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
      <FollowingCamera />
      <RinkOverlays :skaters-listed="8" />
    </template>
    <template #seats>
      <div class="side">
        <ScoreBoard :bout="boutOf(play)" />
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
.oval {
  border-radius: 0.35rem;
}
</style>
