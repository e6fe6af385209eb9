<script setup lang="ts">
const millimetres = Array.from(
  { length: 101 },
  (_, at) => `M${at} 4.6v${at % 10 ? (at % 5 ? -0.9 : -1.4) : -2.1}`,
).join('');
const quarterInches = Array.from({ length: 13 }, (_, at) => `M${at * 6.35} 4.6v${at % 4 ? 0.9 : 2}`).join('');
</script>

<template>
  <svg viewBox="-1 0 105.833 10.583" role="img" aria-label="A ruler of 100 mm. Print at 100%.">
    <g fill="none" stroke="currentColor">
      <path d="M0 4.6H100" stroke-width="0.25" />
      <path :d="millimetres + quarterInches" stroke-width="0.13" />
    </g>
    <g fill="currentColor" font-size="2">
      <text v-for="at in 11" :key="at" :x="(at - 1) * 10" y="2" text-anchor="middle">
        {{ at === 11 ? '100 mm' : (at - 1) * 10 }}
      </text>
      <text v-for="inch in 3" :key="inch" :x="inch * 25.4 + 0.6" y="7">{{ inch }} in</text>
      <text y="9.9" font-size="2.2">
        <tspan font-weight="700">Print at 100%,</tspan>
        not “fit to page”. Check this line against a real ruler.
      </text>
    </g>
  </svg>
</template>

<style scoped>
/* The view box in whole pixels, since a browser would round it to those and stretch the ruler. */
svg {
  flex: none;
  width: 400px;
  height: 40px;
  margin-left: -1mm;
}
</style>
