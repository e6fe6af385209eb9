<script setup lang="ts">
import hat from 'game-icon:top-hat';
import { backing } from '../../rules/expedition/solo';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';

/** B68: a hat for each poor night that the backers would still stand. */
defineProps<{ patience: number }>();
</script>

<template>
  <p class="text-centre" :class="patience > 1 ? 'tone-big' : 'tone-bad'">
    <span class="hats">
      <GameIcon v-for="n in backing.nights" :key="n" :path="hat" :class="{ gone: n > patience }" />
    </span>
    <small>Backers’ patience: {{ patience }} of {{ backing.nights }}</small>
  </p>
</template>

<style scoped>
p {
  display: grid;
  line-height: 1.1;
}

.hats {
  font-size: var(--text-2xl);
}

.gone {
  opacity: var(--faded);
  rotate: 180deg;
}
</style>
