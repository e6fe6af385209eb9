<script setup lang="ts">
import GameIcon from '../widgets/GameIcon.vue';
import { useNavigation } from '../navigation/navigation';

/** Goes to the Print page, at a given aid or else at the first of the game in play. */
defineProps<{ kind?: string; aid?: string; subject?: string }>();
const navigation = useNavigation();
const printer =
  'M136 40h240v104H136zM32 168h448v216h-72V280H104v104H32zM136 312h240v168H136zM172 348v28h168v-28zM172 408v28h168v-28z';
</script>

<template>
  <button
    type="button"
    class="plain"
    aria-label="Print"
    title="Print"
    @click="navigation.print({ kind, aid, subject })"
  >
    <GameIcon :path="printer" />
  </button>
</template>
