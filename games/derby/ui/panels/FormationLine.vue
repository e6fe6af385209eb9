<script setup lang="ts">
import { computed } from 'vue';
import { count } from '../../../../engine/words';
import { other } from '../../rules/bout';
import { blocksLeft, formationOf } from '../../rules/pack/pace';
import type { Jam } from '../../rules/state';
import { effectOf } from '../../rules/words/pace';

/** D37: a team's formation in this round, and what it can still do. It keeps its place while the cards are chosen. */
const { jam, seat } = defineProps<{ jam: Jam; seat: number }>();

const line = computed(() => {
  const [own, against] = [formationOf(jam, seat), formationOf(jam, other(seat))];
  if (jam.bids || !own || !against) return { name: 'Pack', does: 'yet to form' };
  const left = blocksLeft(jam, seat);
  const hasBlocked = jam.skaters.some((skater) => skater.seat === seat && skater.spent);
  return {
    name: own.name,
    does: hasBlocked ? `${left > 0 ? count(left, 'block') : 'no block'} left` : effectOf(own, against),
  };
});
</script>

<template>
  <p class="row formation">
    <b>{{ line.name }}</b>
    <span class="soft one-line">{{ line.does }}</span>
  </p>
</template>

<style scoped>
.formation {
  gap: 0.4em;
  margin-top: 0.2em;
  padding: 0 0.3em;
  background: var(--panel);
  font-size: max(var(--least), min(1.1em, 7.4cqw));
}
b {
  text-transform: uppercase;
}
</style>
