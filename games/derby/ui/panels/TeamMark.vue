<script setup lang="ts">
import { posts } from '../../rules/track';

/** A team's shape, as on the track: round at home and square for the visitors. With a `post` it is one skater's. */
defineProps<{ seat: number; colour: string; post?: number }>();
</script>

<template>
  <b class="team-mark" :class="[{ home: seat === 0 }, posts[post ?? -1]]" :style="{ '--team': colour }"
    ><slot
  /></b>
</template>

<style scoped>
.team-mark {
  position: relative;
  display: inline-grid;
  flex: none;
  place-content: center;
  width: 1.5em;
  height: 1.5em;
  background: var(--team);
  box-shadow: 0 0 0 1px var(--ink);
  color: var(--ink);
  isolation: isolate;
}
.team-mark:empty {
  width: 0.62em;
  height: 0.62em;
  margin-right: 0.25em;
}
.home {
  border-radius: 50%;
}
.pivot {
  background: linear-gradient(90deg, var(--team) 28%, var(--ink) 0 72%, var(--team) 0);
  color: var(--paper);
}
.jammer {
  background: var(--ink);
  box-shadow: 0 0 0 1px var(--text);
}
.jammer::before {
  content: '';
  position: absolute;
  inset: -0.2em -0.18em -0.1em;
  z-index: -1;
  background: var(--team);
  clip-path: polygon(50% 0, 67% 28%, 100% 36%, 79% 62%, 81% 97%, 50% 84%, 19% 97%, 21% 62%, 0 36%, 33% 28%);
}
</style>
