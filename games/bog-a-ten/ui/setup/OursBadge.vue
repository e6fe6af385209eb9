<template>
  <small class="ours"><slot /></small>
</template>

<style scoped>
.ours {
  margin-left: 0.3em;
  border-radius: 1em;
  padding: 0.1em 0.6em;
  background: var(--soft);
  color: var(--ink);
  font-weight: 700;
}
</style>
