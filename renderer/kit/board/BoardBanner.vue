<template>
  <p class="board-banner" role="alert"><slot /></p>
</template>

<style scoped>
p {
  position: absolute;
  inset: 0 0 auto;
  z-index: 1;
  width: fit-content;
  margin: 0 auto;
  border-radius: 0 0 var(--radius) var(--radius);
  padding: 0.25em 1em;
  background: var(--gold);
  color: var(--ink);
  font-weight: 700;
  pointer-events: none;
}
</style>
