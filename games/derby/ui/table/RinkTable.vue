<script setup lang="ts">
import { computed } from 'vue';
import { of } from '../../rules/bout';
import { shortName } from '../../rules/words/names';
import TableScreen from '../../../../renderer/kit/table/TableScreen.vue';
import FollowingCamera from '../board/FollowingCamera.vue';
import RinkPicture from '../board/RinkPicture.vue';
import ChoresNote from '../panels/ChoresNote.vue';
import RinkOverlays from '../panels/RinkOverlays.vue';
import ScoreBoard from '../panels/ScoreBoard.vue';
import { boutOf, captionOf } from '../model/telling';
import { useRinkView } from './rink-view';

const { play, preview } = useRinkView();

const next = computed(() => {
  const { view, staticData } = play.value;
  const [level] = view.activation ? (view.jam?.order ?? []) : [];
  const skater = level?.length === 1 && view.jam?.skaters[level[0] ?? -1];
  return skater
    ? { name: shortName(staticData, skater), colour: of(staticData.teams, skater.seat).colour }
    : null;
});
</script>

<template>
  <TableScreen :caption="captionOf(play, play.lines)" :next="next">
    <template #board>
      <FollowingCamera :plan="preview" />
      <RinkOverlays />
    </template>
    <template #seats>
      <div class="side">
        <ScoreBoard :bout="boutOf(play)" />
        <ChoresNote class="chores" :most="3" />
        <div class="spare"><RinkPicture class="oval" :static-data="play.staticData" :view="play.view" /></div>
      </div>
    </template>
  </TableScreen>
</template>

<style scoped>
.side {
  display: flex;
  flex-direction: column;
  gap: 0.3em;
  height: 100%;
  padding-top: 0.2em;
  font-size: clamp(var(--least), min(100cqw / 14, 100cqh / 24), 1rem);
}
.chores {
  font-size: max(var(--least), 0.88em);
}
/* The small oval fills the height that the chores leave. Three or more chores also hide the Next and Box rows. */
.side:has(.chores > :nth-child(3)) :deep(.fact) {
  display: none;
}
.spare {
  display: grid;
  flex: 1;
  place-items: end center;
  container-type: size;
}
.spare .oval {
  width: min(100cqw, 100cqh * 5 / 3);
  border-radius: 0.35rem;
}
@container (height < 4rem) {
  .spare .oval {
    display: none;
  }
}
[data-contrast='high'] .oval {
  filter: brightness(1.15) contrast(1.2);
}
</style>
