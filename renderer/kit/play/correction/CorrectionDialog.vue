<script setup lang="ts">
import { computed } from 'vue';
import type { Seat } from '../../../../engine/game';
import type { Line } from '../../../../protocol/messages';
import { chapterName } from '../../game/chapters';
import { tellLines } from '../../game/log';
import { useOpenGame } from '../../game/open-game';
import CardPicker from '../../cards/CardPicker.vue';
import DrawnThing from '../../cards/DrawnThing.vue';
import ModalDialog from '../../widgets/ModalDialog.vue';
import { useCorrection } from './correction';
import CorrectionChanges from './CorrectionChanges.vue';

const { line } = defineProps<{ line: Line }>();
const emit = defineEmits<{ close: []; setRight: [seat: Seat | null] }>();
const play = useOpenGame();
const { screens, staticData } = play.value;
const { past, trial, changes, half, onKeydown, confirm, retype } = useCorrection(line.number, () =>
  emit('close'),
);

const [turned] = line.events.flatMap((event) => screens.turned(play.value, event) ?? []);
const [told] = tellLines(screens, play.value, [line]);

const title = computed(() => {
  if (turned) return `Correct ${turned.who}: ${turned.purpose}`;
  const asked = past.value && screens.asked({ staticData, view: past.value.view }, past.value.question);
  return asked ? `Correct ${asked.who}: ${asked.action}` : 'Correct';
});
</script>

<template>
  <ModalDialog :title="title" :width="54" @close="emit('close')" @keydown="onKeydown" @mousedown.prevent>
    <div class="row swap">
      <template v-if="turned"><DrawnThing :drawn="turned.drawn" /> →</template>
      <DrawnThing v-if="trial" :drawn="trial.drawn" />
      <span v-else>What was it really?</span>
      <span class="soft push when">{{ chapterName(play, line.chapter) }}<br />{{ told?.text }}</span>
    </div>
    <CardPicker v-if="!trial && past?.question.type === 'chance'" :question="past.question" :half="half" />
    <CorrectionChanges v-if="changes" :changes="changes">
      <div v-if="changes.goesFarBack" class="row">
        <button class="rigid" @click="emit('setRight', past?.question.seat ?? null)">
          Set things right from here on
        </button>
        <span class="soft"
          >If the table cannot go back so far, let this stand and make up for it as the umpire.</span
        >
      </div>
    </CorrectionChanges>

    <template v-if="trial" #actions>
      <span class="soft note">Undo takes the whole correction back.</span>
      <button @click="retype">Another card <kbd>⌫</kbd></button>
      <button class="primary" @click="confirm">Correct it <kbd>Enter</kbd></button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.swap {
  font-size: 1.3rem;
}
.when {
  max-width: 60%;
  font-size: 0.95rem;
  text-align: right;
}
.note {
  margin-right: auto;
}
</style>
