<script setup lang="ts">
/** Bog-A-Ten's head, 76 wide and 58 high, with its eyes 16 to each side and 20 above the origin. */
defineProps<{ eyes: 'shut' | 'open' }>();
</script>

<template>
  <g stroke="#24103a" stroke-width="0.8" stroke-linecap="round">
    <path d="M-38 8Q-30 -4 -32 -18Q-38 -56 0 -57Q38 -56 32 -18Q30 -4 38 8Z" fill="#6c3494" />
    <path d="M14 -55Q37 -48 32 -18Q30 -4 38 8H24Q30 -30 14 -55Z" fill="#522576" stroke="none" />
    <path d="M-24 -38Q-21 -50 -8 -52" fill="none" stroke="#b683d6" stroke-width="2.4" />
    <path d="M4 -46h.1M12 -42h.1M-4 -41h.1M5 -37h.1M19 -46h.1" stroke="#8d52b5" stroke-width="3.6" />
    <g v-for="side in [-1, 1]" :key="side" :transform="`scale(${side} 1)`">
      <template v-if="eyes === 'open'">
        <path d="M6 -20L26 -29Q29 -12 17 -11Q8 -11 6 -20Z" fill="#ffd93d" />
        <ellipse cx="16" cy="-18.5" rx="1.9" ry="5.4" fill="#15202b" />
        <path d="M4 -20L28 -31" stroke-width="2.6" />
      </template>
      <path v-else d="M7 -19Q16 -12 26 -21" fill="none" stroke-width="1.8" />
    </g>
  </g>
</template>
