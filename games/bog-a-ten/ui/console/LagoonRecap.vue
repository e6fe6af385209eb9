<script setup lang="ts">
import { computed } from 'vue';
import type { BogATen } from '../../rules';
import { crewsAtTable } from '../../rules/open/state';
import type { Command } from '../../rules/umpire/commands';
import { cardsLeft } from '../../rules/shoe';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import RecapDialog from '../../../../renderer/kit/play/RecapDialog.vue';
import { useClosingCommand } from '../../../../renderer/kit/game/closing-command';
import CrewPanel from '../panels/CrewPanel.vue';
import TurnTracker from '../panels/TurnTracker.vue';

const emit = defineEmits<{ close: [] }>();
const play = useOpenGame<BogATen>();
const finish = useClosingCommand<Command>(emit);

const left = computed(() => cardsLeft(play.value.view.shoe));

// A full shoe has nothing to forget, and a needless command would wipe out whatever could be redone.
const shuffled = () => (play.value.view.shoe.turned === 0 ? emit('close') : finish({ do: 'shuffled' }));
</script>

<template>
  <RecapDialog @close="emit('close')">
    <TurnTracker :view="play.view" />
    <CrewPanel
      v-for="[seat, crew] in crewsAtTable(play.view)"
      :key="seat"
      :crew="crew"
      :static-data="play.staticData"
      :active="seat === play.asking?.question.seat"
    />
    <template v-if="play.view.crews.some(({ cards }) => cards === 'real')" #cards>
      <b>Have the cards been shuffled since?</b>
      <button class="push" @click="emit('close')">No, {{ left }} are left</button>
      <button class="primary" autofocus @click="shuffled">Yes, we have shuffled</button>
    </template>
  </RecapDialog>
</template>
