<script setup lang="ts">
import type { Command } from '../../rules/umpire/commands';
import RecapDialog from '../../../../renderer/kit/play/RecapDialog.vue';
import { useClosingCommand } from '../../../../renderer/kit/game/closing-command';
import ScoreBoard from '../panels/ScoreBoard.vue';
import { useOpenBout } from '../model/open-bout';

const emit = defineEmits<{ close: [] }>();
const { play, bout } = useOpenBout();
const finish = useClosingCommand<Command>(emit);
</script>

<template>
  <RecapDialog @close="emit('close')">
    <ScoreBoard :bout="bout" />
    <template
      v-if="play.view.phase === 'skating' && play.view.coaches.some(({ cards }) => cards === 'real')"
      #cards
    >
      <b>Are the cards as you left them?</b>
      <button class="push" @click="emit('close')">Yes, we kept them</button>
      <button @click="finish({ do: 'deal-again' })">Deal again, keeping positions</button>
      <button @click="finish({ do: 'restart-jam' })">Restart the jam</button>
    </template>
  </RecapDialog>
</template>
