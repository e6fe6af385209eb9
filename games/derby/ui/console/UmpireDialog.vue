<script setup lang="ts">
import { computed } from 'vue';
import { seats } from '../../rules/bout';
import type { Command } from '../../rules/umpire/commands';
import { teamName } from '../../rules/words/names';
import ModalDialog from '../../../../renderer/kit/widgets/ModalDialog.vue';
import { useClosingCommand } from '../../../../renderer/kit/game/closing-command';
import { useOpenBout } from '../model/open-bout';

const emit = defineEmits<{ close: []; coach: [seat: 0 | 1] }>();
const { play } = useOpenBout();
const finish = useClosingCommand<Command>(emit);

const overrides = computed((): { label: string; about: string; order: Command; allowed: boolean }[] => {
  const { phase, stopping, coaches } = play.value.view;
  const skating = phase === 'skating';
  return [
    {
      label: stopping ? 'Do not stop' : 'Stop after this jam',
      about: 'Between jams there are no cards to keep, so that is the easy place to leave a bout.',
      order: { do: 'stop', stopping: !stopping },
      allowed: true,
    },
    {
      label: 'Deal again',
      about: 'The real decks have been shuffled or muddled. Everyone stays where she is.',
      order: { do: 'deal-again' },
      allowed: skating && coaches.some(({ cards }) => cards === 'real'),
    },
    {
      label: 'Restart the jam',
      about: 'Back to the line with the same line-ups. Its points, penalties and injuries are forgotten.',
      order: { do: 'restart-jam' },
      allowed: skating,
    },
  ];
});
</script>

<template>
  <ModalDialog title="Umpire" :width="40" @close="emit('close')">
    <div v-for="{ label, about, order, allowed } in overrides" :key="label" class="row">
      <button :disabled="!allowed" @click="finish(order)">{{ label }}</button>
      <span class="soft">{{ about }}</span>
    </div>
    <div v-for="seat in seats" :key="seat" class="row">
      <button @click="emit('coach', seat)">{{ teamName(play.staticData, seat) }}</button>
      <span class="soft">Standing orders, the score, the bot, and real or dealt cards.</span>
    </div>
    <p class="soft">To move a skater or set her thrust, click her name beside the track.</p>
  </ModalDialog>
</template>

<style scoped>
button {
  flex: 0 0 11rem;
}
</style>
