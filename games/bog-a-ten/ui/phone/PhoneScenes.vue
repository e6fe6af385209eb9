<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import type { BogATen } from '../../rules';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import type { Aiming } from '../model/aiming';
import JustMet from '../creatures/JustMet.vue';
import FightScene from '../fight/FightScene.vue';
import { useShownFight } from '../fight/shown-fight';
import FinalStandings from '../panels/FinalStandings.vue';
import ClashScene from '../rivalry/ClashScene.vue';
import ShoeWarning from '../panels/ShoeWarning.vue';

/** The fights, warnings and standings that lie over a phone's board. They fit its width, and scroll if too tall. */
defineProps<{ aiming: Aiming | null }>();
const play = useOpenGame<BogATen>();

// A player who is asked needs the question's scene at once. One who waits can see how a fight ended, as the room does.
const [asked, waiting] = [useShownFight('typist'), useShownFight('room')];
const shown = computed(() => (play.value.asking ? asked : waiting).value);

/** Only this crew's own encounters are shown, since another's would be mistaken for a threat to it. */
const metByOwn = computed(() => {
  const { lines, sees, outcome } = play.value;
  const met = lines.flatMap(({ events }) => events).findLast((event) => event.type === 'met');
  return !outcome && met !== undefined && sees.includes(met.seat);
});

const sheet = useTemplateRef('sheet');
watch(
  () => play.value.revision,
  () =>
    sheet.value
      ?.querySelector('.column:has(.attacking, .chosen), .packed .attacking')
      ?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
);
</script>

<template>
  <JustMet :hidden="shown !== null || !metByOwn" />
  <div class="scenes" :class="{ over: play.outcome }">
    <ShoeWarning class="warning" />
    <div v-if="shown || play.outcome" ref="sheet" class="sheet">
      <FinalStandings v-if="play.outcome" class="result" :view="play.view" :outcome="play.outcome" />
      <template v-else-if="shown">
        <ClashScene v-if="'do' in shown.fight" :clash="shown.fight" :view="play.view" :at-top="false" />
        <FightScene
          v-else
          :static-data="play.staticData"
          :fight="shown.fight"
          :crew="shown.crew"
          :at-top="false"
          :aiming="aiming"
        />
      </template>
    </div>
  </div>
</template>

<style scoped>
.scenes {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
  container-type: size;
  pointer-events: none;
}

.scenes > .warning {
  position: static;
  padding: 0.15em 0.6em;
  font-size: 0.85rem;
  line-height: 1.15;
}

.sheet {
  margin-top: auto;
  overflow: hidden auto;
  padding: 0.75rem 0.3rem 0.3rem;
  pointer-events: auto;
}

.over {
  background: var(--scrim);
}

.over .sheet {
  margin-bottom: auto;
}

.sheet > .board-panel {
  position: relative;
  inset: auto;
  width: 100%;
  max-width: none;
  max-height: none;
}

.sheet :deep(.column:only-of-type) {
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.1rem 0.7rem;
}

.sheet :deep(.column:only-of-type .verdict) {
  min-width: 0;
  font-size: 1.15rem;
}

.sheet :deep(.aiming .shooter) {
  min-width: 44px;
  min-height: 44px;
}

.sheet :deep(.aiming .column) {
  min-width: 44px;
  padding-inline: 0.2rem;
}

.sheet :deep(.aiming .shooters:empty) {
  min-height: 0;
}

.sheet :deep(.aiming .chosen) {
  outline-width: 0.2rem;
}

.sheet > .clash {
  gap: 0.3rem;
  padding: 0.5rem 0.3rem;
}

.sheet :deep(.side) {
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  min-width: 0;
  max-width: none;
}

.sheet :deep(.side bdi) {
  max-width: 100%;
}

.sheet :deep(.side .cards) {
  gap: 0.25rem;
  font-size: 0.85rem;
}

.sheet :deep(.kind) {
  font-size: 1.8rem;
}

.sheet > .result {
  padding: 0.6rem 1rem 0.9rem;
}

.result :deep(ol) {
  grid-template-columns: auto minmax(0, 1fr);
  row-gap: 0;
}

.result :deep(.record) {
  grid-column: 2;
  margin-bottom: 0.3rem;
  white-space: normal;
}

@container (height < 15rem) {
  .sheet > .fight:not(.horde) {
    --portrait: 2.1rem;
    --foe-name: 0.8rem;
  }

  .sheet :deep(.column) {
    gap: 0.05rem;
    padding-block: 0;
  }
}
</style>
