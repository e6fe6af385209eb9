<script setup lang="ts">
import jester from 'game-icon:jester-hat';
import { canRepair } from '../../rules/jokers/repair';
import type { Crew } from '../../rules/state';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';

defineProps<{ crew: Crew }>();
</script>

<template>
  <button
    v-if="canRepair(crew)"
    class="joker"
    title="Play a joker, and turn a card to mend the launch. You then move."
  >
    <GameIcon :path="jester" /> Repair first <kbd>P</kbd>
  </button>
</template>
