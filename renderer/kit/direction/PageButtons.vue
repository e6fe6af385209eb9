<script setup lang="ts">
import { useDirection } from './direction';

const direction = useDirection();
</script>

<template>
  <button
    data-repeats
    aria-label="The Table's previous page"
    title="Previous page (Page Up)"
    @click="direction.turnPage(-1)"
  >
    ‹
  </button>
  <button
    data-repeats
    aria-label="The Table's next page"
    title="Next page (Page Down)"
    @click="direction.turnPage(1)"
  >
    ›
  </button>
</template>
