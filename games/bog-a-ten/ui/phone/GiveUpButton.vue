<script setup lang="ts">
import { computed, ref } from 'vue';
import type { BogATen } from '../../rules';
import { crewAt } from '../../rules/play';
import type { Command } from '../../rules/umpire/commands';
import { useActions, useOpenGame } from '../../../../renderer/kit/game/open-game';
import { givingUp } from '../model/forecast';

/** For a crew on the stones, which may never be asked for a move. A phone cannot undo, so it takes a second tap. */
const { seat } = defineProps<{ seat: number }>();
const play = useOpenGame<BogATen>();
const actions = useActions<Command>();
const crew = computed(() => crewAt(play.value.view, seat));
const isAsking = ref(false);

async function giveUp(): Promise<void> {
  await actions.command({ do: 'wish', seat, wish: 'give-up' });
  isAsking.value = false;
}
</script>

<template>
  <p v-if="crew.wish === 'give-up'" class="soft text-centre" role="status">You give up after this turn.</p>
  <div v-else-if="isAsking" class="row">
    <small class="grow">{{ givingUp(play.staticData, crew) }}</small>
    <button class="rigid" @click="giveUp">Yes, give up</button>
    <button class="rigid" @click="isAsking = false">Play on</button>
  </div>
  <button v-else class="plain soft" @click="isAsking = true">Give up</button>
</template>
