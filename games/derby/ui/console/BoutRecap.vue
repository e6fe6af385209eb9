<script setup lang="ts">
import type { Derby } from '../../rules';
import type { Command } from '../../rules/umpire/commands';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import RecapDialog from '../../../../renderer/kit/play/RecapDialog.vue';
import { useClosingCommand } from '../../../../renderer/kit/game/closing-command';
import ScoreBoard from '../panels/ScoreBoard.vue';
import { boutOf } from '../model/telling';

const emit = defineEmits<{ close: [] }>();
const play = useOpenGame<Derby>();
const finish = useClosingCommand<Command>(emit);
</script>

<template>
  <RecapDialog @close="emit('close')">
    <ScoreBoard :bout="boutOf(play)" />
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
