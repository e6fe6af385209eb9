<script setup lang="ts">
/** A panel over a board: along its top or bottom, or in the middle. */
defineProps<{ at: 'top' | 'bottom' | 'middle'; colour?: string | null }>();
</script>

<template>
  <section class="board-panel" :class="at" :style="{ borderColor: colour ?? undefined }"><slot /></section>
</template>

<style scoped>
.board-panel {
  position: absolute;
  width: fit-content;
  max-width: 96%;
  height: fit-content;
  max-height: calc(100% - 1rem);
  margin: auto;
  border: 0.12rem solid var(--brass);
  border-radius: 0.7rem;
  padding: 0.4rem;
  background: var(--veil);
  box-shadow: var(--shadow);
  user-select: none;
}
.top {
  inset: 0.8rem 0 auto;
}
.bottom {
  inset: auto 0 0.5rem;
}
.middle {
  inset: 0;
  overflow-y: auto;
  padding: 0.8em 1.4em 1em;
}

/* A scene grows with the Table's text for as long as the ems that it needs, `--wide` by `--high`, fit the board. */
.for-the-room .board-panel {
  --scene: clamp(
    var(--least),
    min(var(--board-width, 100vw) / var(--wide, 24), var(--board-height, 100vh) / var(--high, 14)),
    1rem
  );
  font-size: var(--scene);
}
.for-the-room .middle {
  max-width: 98%;
  max-height: 98%;
  padding: 0.5em 0.7em;
}
</style>
