<template>
  <b class="row rigid nowrap light">Camera on</b>
</template>

<style scoped>
.light {
  gap: 0.45em;
}
.light::before {
  width: 0.7em;
  height: 0.7em;
  border: 0.35em solid var(--card-red);
  border-radius: 50%;
  box-shadow: 0 0 0 0.12em var(--bad);
  content: '';
}
</style>
