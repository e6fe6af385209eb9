<script setup lang="ts">
import PlayingCard from '../cards/PlayingCard.vue';
</script>

<template>
  <h1 class="row">
    <span class="fan" aria-hidden="true"
      ><PlayingCard /><PlayingCard :card="{ rank: 'A', suits: 'S' }"
    /></span>
    Turncard
  </h1>
</template>

<style scoped>
h1 {
  gap: 0.3em;
  color: var(--brass);
  font-size: 3.2em;
}
.fan {
  display: flex;
  font-size: 0.42em;
}
.fan > :first-child {
  margin-right: -1.1em;
  rotate: -14deg;
}
.fan > :last-child {
  rotate: 9deg;
}
</style>
