<script setup lang="ts">
import jester from 'game-icon:jester-hat';
import type { BogATen } from '../../rules';
import { canRepair } from '../../rules/jokers/repair';
import type { Crew } from '../../rules/state';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';

defineProps<{ crew: Crew }>();
const play = useOpenGame<BogATen>();
</script>

<template>
  <button
    v-if="canRepair(play.staticData, crew)"
    class="joker"
    title="Play a joker, and turn a card to mend the launch. You then move."
  >
    <GameIcon :path="jester" /> Repair first <kbd>P</kbd>
  </button>
</template>
