<script setup lang="ts">
import { computed } from 'vue';
import type { BogATen } from '../../../rules/bog-a-ten';
import type { Command } from '../../../rules/bog-a-ten/commands';
import { shoeSize } from '../../../rules/bog-a-ten/shoe';
import { tellLines } from '../../app/log';
import { useActions, useOpenGame } from '../../app/open-game';
import LogLines from '../../console/play/LogLines.vue';
import ModalDialog from '../../ui/ModalDialog.vue';
import CrewPanel from '../CrewPanel.vue';

const emit = defineEmits<{ close: [] }>();
const play = useOpenGame<BogATen>();
const { command } = useActions<Command>();

const lately = computed(() => tellLines(play.value.screens, play.value, play.value.lines).slice(-7));
const asked = computed(
  () => play.value.asking && play.value.screens.asked(play.value, play.value.asking.question),
);
const left = computed(() => shoeSize - play.value.view.shoe.turned);
const real = computed(() => play.value.view.crews.some(({ cards }) => cards === 'real'));

async function shuffled(): Promise<void> {
  // A full shoe has nothing to forget, and a needless command would cost whatever could be redone.
  if (left.value === shoeSize || (await command({ do: 'shuffled' }))) emit('close');
}
</script>

<template>
  <ModalDialog :title="`Where you left off: turn ${play.view.turn}`" :width="50" @close="emit('close')">
    <div class="columns">
      <div class="stack crews">
        <CrewPanel
          v-for="(crew, seat) in play.view.crews"
          :key="seat"
          :crew="crew"
          :scenery="play.scenery"
          :active="seat === play.asking?.question.seat"
        />
      </div>
      <div class="stack">
        <LogLines :told="lately" />
        <h3 v-if="asked">Next, {{ asked.who }}: {{ asked.action }}</h3>
      </div>
    </div>
    <template #actions>
      <template v-if="real">
        <b class="ask">Have the cards been shuffled since?</b>
        <button @click="emit('close')">No, {{ left }} are left</button>
        <button class="primary" autofocus @click="shuffled">Yes, we have shuffled</button>
      </template>
      <button v-else class="primary" autofocus @click="emit('close')">Play on</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: minmax(0, 19rem) minmax(0, 1fr);
  gap: 1.2rem;
}
.crews {
  --panel: var(--deep);
  gap: 0.35rem;
}
.ask {
  margin-right: auto;
}
</style>
