<script setup lang="ts">
import trophy from 'game-icon:laurels-trophy';
import { computed, ref } from 'vue';
import GameIcon from '../widgets/GameIcon.vue';
import LineChart from '../widgets/LineChart.vue';
import ModalDialog from '../widgets/ModalDialog.vue';
import { useCampaignActions } from './campaign-screens';
import InterludeBoard from './InterludeBoard.vue';
import type { SeasonSummary } from './season-summary';
import StandingsTable from './StandingsTable.vue';
import StoryChronicle from './StoryChronicle.vue';
import StoryOpening from './StoryOpening.vue';

/** A season's page for any game: how it stands and what to do next, over two columns of panels. */
const { season, latest, isUndecided } = defineProps<{
  summary: SeasonSummary;
  season: number;
  latest: number;
  /** Whether an earlier season has lost its champion since, as when one of its games was reopened. */
  isUndecided(season: number): boolean;
  /** A season with no games can be cancelled. That `loses` what was arranged for it, which no bin keeps. */
  hasGames: boolean;
  loses: string;
  /** The chart is left out until it has so many steps. */
  leastSteps: number;
}>();

const { campaign, amend } = useCampaignActions();
const story = computed(() => campaign().stories[season - 1]);
const cancelling = ref(false);
const undecided = computed(() =>
  Array.from({ length: latest - 1 }, (_, i) => i + 1).filter((each) => each !== season && isUndecided(each)),
);

function cancel(): void {
  cancelling.value = false;
  void amend({ do: 'drop-season' });
}
</script>

<template>
  <section
    class="card-panel row wrap status"
    :class="{ crowned: summary.hasChampion }"
    aria-label="How it stands"
  >
    <GameIcon v-if="summary.hasChampion" class="trophy" :path="trophy" />
    <div class="words">
      <h2>{{ summary.headline }}</h2>
      <p class="soft">{{ summary.about }}</p>
      <p v-for="each in undecided" :key="each" class="tone-big">
        Season {{ each }} has no champion now. Choose it above to finish it.
      </p>
    </div>
    <template v-if="season === latest && season > 1 && !hasGames">
      <button class="plain" @click="cancelling = true">Cancel season {{ season }}</button>
      <ModalDialog v-if="cancelling" :title="`Cancel season ${season}?`" @close="cancelling = false">
        <p>
          Season {{ season - 1 }} becomes the latest again. Any changes to {{ loses }} for season
          {{ season }} are lost.
        </p>
        <template #actions>
          <button @click="cancelling = false">Keep it</button>
          <button class="primary" @click="cancel">Cancel the season</button>
        </template>
      </ModalDialog>
    </template>
    <slot name="next" />
  </section>
  <StoryOpening v-if="story" :story="story" :headline="summary.headline" />
  <slot name="ahead" />
  <InterludeBoard v-if="season === latest" />
  <slot name="across" />
  <div class="split folds columns">
    <div class="stack bounded">
      <section class="card-panel stack">
        <h2>{{ summary.standings.title }}</h2>
        <StandingsTable v-if="summary.standings.rows.length > 0" :standings="summary.standings" />
        <slot name="under-standings" />
      </section>
      <slot />
      <StoryChronicle v-if="story" :chapters="story.chronicle" />
      <section v-if="summary.chart.steps >= leastSteps" class="card-panel">
        <LineChart v-bind="summary.chart" />
      </section>
    </div>
    <div class="stack bounded"><slot name="side" /></div>
  </div>
</template>

<style scoped>
.status {
  border-left: 0.4rem solid var(--brass);
}

.status > :deep(.primary) {
  padding: 0.55em 1.2em;
  font-size: 1.2rem;
}

.words {
  flex: 1 1 18rem;
  overflow-wrap: anywhere;
}

.crowned {
  background: linear-gradient(90deg, color-mix(in srgb, var(--brass) 28%, var(--panel)), var(--panel) 65%);
}

.crowned h2 {
  color: var(--brass-bright);
  font-size: 1.9rem;
}

.trophy {
  color: var(--brass);
  font-size: 3.6rem;
}

.columns {
  --split: 1.3fr;
}

.columns :deep(.card-panel) {
  grid-template-columns: minmax(0, 1fr);
  gap: 0.4rem;
}
</style>
