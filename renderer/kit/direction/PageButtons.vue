<script setup lang="ts">
import { useCovers } from './covers';

const covers = useCovers();
</script>

<template>
  <button
    data-repeats
    aria-label="The Table's previous page"
    title="Previous page (Page Up)"
    @click="covers.turnPage(-1)"
  >
    ‹
  </button>
  <button
    data-repeats
    aria-label="The Table's next page"
    title="Next page (Page Down)"
    @click="covers.turnPage(1)"
  >
    ›
  </button>
</template>
