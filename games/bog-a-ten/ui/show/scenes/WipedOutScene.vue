<script setup lang="ts">
import type { Bill } from '../happenings';
import CutOut from '../theatre/CutOut.vue';
import PithHelmet from '../theatre/PithHelmet.vue';
import ToyTheatre from '../theatre/ToyTheatre.vue';

/** Four hats come down on four sticks. */
defineProps<{ bill: Bill }>();
</script>

<template>
  <ToyTheatre :bill="bill" sky="dusk" :sun="[100, 56, 15]">
    <template #backcloth>
      <path d="M0 90V78Q100 62 200 78V90Z" fill="#d2ba7c" />
      <path
        v-for="grave in 4"
        :key="grave"
        :d="`M${20 + grave * 32} 80V42m-9 13h18`"
        stroke="#4a2c18"
        stroke-width="3.4"
      />
    </template>
    <CutOut
      v-for="grave in 4"
      :key="grave"
      :box="[4 + grave * 32, 26, 32, 23]"
      from="translateY(-25cqw)"
      :at="grave * 0.15"
      :takes="0.35"
      ease="fall"
    >
      <PithHelmet :transform="`translate(${20 + grave * 32} 43) rotate(${grave % 2 ? -9 : 7}) scale(2)`" />
    </CutOut>
  </ToyTheatre>
</template>
