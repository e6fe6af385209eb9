<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import type { BogATen } from '../../rules';
import { crewsAtTable } from '../../rules/open/state';
import { useHost } from '../../../../renderer/kit/connection/host';
import { tellLines } from '../../../../renderer/kit/game/log';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import ModalDialog from '../../../../renderer/kit/widgets/ModalDialog.vue';
import CreatureCards from '../creatures/CreatureCards.vue';
import { hasNight } from '../night/has-night';
import CrewPanel from '../panels/CrewPanel.vue';
import TurnTracker from '../panels/TurnTracker.vue';
import { type Topic, topics } from './topics';

const NightFacts = defineAsyncComponent(() => import('../night/NightFacts.vue'));

const topic = defineModel<Topic>({ required: true });
const emit = defineEmits<{ close: [] }>();
const host = useHost();
const play = useOpenGame<BogATen>();
const { staticData } = play.value;

const told = computed(() => tellLines(play.value.screens, play.value, play.value.lines));
</script>

<template>
  <div class="look-up">
    <ModalDialog :title="topic" @close="emit('close')">
      <template v-if="topic === 'Crews'">
        <TurnTracker :view="play.view" />
        <CrewPanel
          v-for="[seat, crew] in crewsAtTable(play.view)"
          :key="seat"
          :crew="crew"
          :static-data="staticData"
          :active="play.askings.some(({ question }) => question.seat === seat)"
        />
        <NightFacts v-if="hasNight(staticData, play.view)" />
      </template>
      <div v-else-if="topic === 'Log'" class="log" role="log" aria-live="off">
        <div>
          <button v-if="play.lines[0]?.by !== 'start'" class="plain soft" @click="host.loadOlderLines()">
            Show earlier
          </button>
          <p
            v-for="{ id, text, tone, colour } in told"
            :key="id"
            :class="`tone-${tone}`"
            :style="{ borderColor: colour ?? undefined }"
          >
            {{ text }}
          </p>
        </div>
      </div>
      <template v-else>
        <CreatureCards :static-data="staticData" />
      </template>
      <template #actions>
        <button v-for="each in topics" :key="each" :aria-pressed="each === topic" @click="topic = each">
          {{ each }}
        </button>
        <button class="primary" @click="emit('close')">Back</button>
      </template>
    </ModalDialog>
  </div>
</template>

<style scoped>
.look-up :deep(dialog) {
  max-height: 92dvh;
  margin-bottom: 0.6rem;
  background: var(--deep);
}

.look-up :deep(:is(.body, footer)) {
  gap: 0.4rem;
  grid-auto-rows: max-content;
  padding: 0.5rem;
}

.look-up :deep(button) {
  flex: auto;
  min-width: 44px;
  min-height: 44px;
  padding-inline: 0.3rem;
}

/* A reversed column stays scrolled to its end by itself. */
.log {
  display: flex;
  flex-direction: column-reverse;
  max-height: calc(92dvh - 9rem);
  overflow-y: auto;
}

.log p {
  border-left: 3px solid transparent;
  padding: 0.15rem 0 0.15rem 0.5rem;
}

.tone-quiet {
  color: var(--soft);
}

.tone-heading {
  margin-top: 0.4rem;
  color: var(--brass);
  font-family: var(--display);
}
</style>
