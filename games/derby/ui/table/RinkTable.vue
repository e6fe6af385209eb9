<script setup lang="ts">
import { computed } from 'vue';
import { of } from '../../rules/bout';
import { presetOf } from '../../rules/presets';
import { shortName } from '../../rules/words/names';
import TableScreen from '../../../../renderer/kit/table/TableScreen.vue';
import FollowingCamera from '../board/FollowingCamera.vue';
import RinkBoard from '../board/RinkBoard.vue';
import RinkPicture from '../board/RinkPicture.vue';
import BoutPoster from '../career/BoutPoster.vue';
import MatterPlate from '../career/MatterPlate.vue';
import { useSpotlight } from '../career/spotlight';
import ChoresNote from '../panels/ChoresNote.vue';
import JamStory from '../panels/JamStory.vue';
import RinkOverlays from '../panels/RinkOverlays.vue';
import ScoreBoard from '../panels/ScoreBoard.vue';
import { storyOfJam } from '../model/jam-story';
import { boutOf, captionOf } from '../model/telling';
import { useRinkView } from './rink-view';

const { play, preview } = useRinkView();

/** Where only the jammers race, they are half a lap apart in a move or two, and the room must see both. */
const showsWhole = presetOf(play.value.staticData).blockers === 'together';

const lastJam = computed(() => (play.value.outcome ? storyOfJam(boutOf(play.value), 4) : []));

const spotlight = useSpotlight(() => boutOf(play.value));
const isAboutToBegin = computed(
  () => play.value.view.phase === 'line-ups' && play.value.view.results.length === 0,
);
/** While they skate, the small oval gives way to nothing less than a record. */
const matter = computed(() => {
  const needsOval = !showsWhole && play.value.view.phase === 'skating';
  return isAboutToBegin.value || (needsOval && spotlight.value?.kind !== 'record') ? null : spotlight.value;
});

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
      <RinkBoard v-if="showsWhole" :plan="preview" />
      <FollowingCamera v-else :plan="preview" />
      <RinkOverlays />
      <BoutPoster
        v-if="play.staticData.career && isAboutToBegin"
        :bout="play.staticData"
        :career="play.staticData.career"
      />
    </template>
    <template #seats>
      <div class="side">
        <ScoreBoard :bout="boutOf(play)" />
        <ChoresNote class="chores" :most="3" />
        <div class="spare">
          <div v-if="matter" class="spotlight"><MatterPlate :matter /></div>
          <!-- The box score has the board, so the last jam is told here. -->
          <div v-else-if="lastJam.length > 0" class="last-jam">
            <h2 class="soft">The last jam</h2>
            <JamStory :bout="play.staticData" :rows="lastJam" narrow />
          </div>
          <RinkPicture
            v-else-if="!showsWhole"
            class="oval"
            :static-data="play.staticData"
            :view="play.view"
          />
        </div>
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
/* The small oval fills the height that the chores leave. More chores hide the scoreboard's lesser rows. */
.side:has(.chores > :nth-child(2)) :deep(:is(.fact, .formation)),
.side:has(.chores):has(.clock) :deep(.fact),
:root:not([data-text-size='usual']) .side:has(.clock):has(.chores) :deep(:is(.pass, .formation)),
.side:has(.chores > :nth-child(3)) :deep(.pass) {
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
/* A plate that is too tall for the room that is left wraps out of sight, so that it is never shown cut off. */
.spotlight {
  display: flex;
  flex-flow: column-reverse wrap;
  width: 100cqw;
  height: 100cqh;
  overflow: hidden;
  font-size: var(--least);
}
.spotlight::before,
.spotlight > * {
  content: '';
  width: 100%;
}
.last-jam {
  align-self: center;
  width: 100%;
  font-size: clamp(var(--least), 100cqh / 12, 1.1em);
}
.last-jam h2 {
  font-size: 1em;
  text-transform: uppercase;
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
