<script setup lang="ts">
import { computed } from 'vue';
import { capital, possessive } from '../../../../engine/words';
import { coachOf, other } from '../../rules/bout';
import { posts } from '../../rules/track';
import { teamName } from '../../rules/words/names';
import PhoneRow from '../../../../renderer/kit/choices/PhoneRow.vue';
import type { LiningUp } from '../model/lining-up';
import { nameAtPost } from '../model/roster';
import { useOpenBout } from '../model/open-bout';

const { liningUp } = defineProps<{ liningUp: LiningUp }>();
const { bout } = useOpenBout();
const nameOf = (member?: number | null) => nameAtPost(bout.value, liningUp.seat, member);

const words = computed(() => {
  const { seat, isBench, swap, first } = liningUp;
  const rivals = teamName(bout.value, other(seat));
  if (!isBench)
    return `The ${rivals} ${coachOf(bout.value.state, other(seat)).chosen ? 'have chosen' : 'are still choosing'}.`;
  return swap
    ? `${nameOf(swap.member)} comes on for ${nameOf(first.skaters[swap.post])}.`
    : `The ${possessive(rivals)} five are at the end of the list.`;
});

const buttons = computed(() => {
  const { train, atPost, lineUp, isBench, swap, decline, accept } = liningUp;
  if (isBench) return swap ? [decline, accept] : [accept];
  if (!train || atPost === null) return [accept];
  return [{ ...train, label: `Trainer for ${nameOf(atPost)}`, on: lineUp.trained === atPost }, accept];
});
</script>

<template>
  <div class="posts" role="group" aria-label="Posts">
    <button
      v-for="(member, i) in liningUp.lineUp.skaters"
      :key="i"
      :aria-pressed="i === liningUp.post"
      @click="liningUp.selectPost(i)"
    >
      <small>{{ capital(posts[i] ?? '') }}</small>
      <b class="one-line">{{ nameOf(member) }}</b>
    </button>
  </div>
  <p class="preview" role="status">{{ words }}</p>
  <i v-if="liningUp.reason" class="preview soft">Proposed: {{ liningUp.reason }}.</i>
  <PhoneRow :actions="buttons" />
</template>

<style scoped>
.posts {
  display: grid;
  grid-template-columns: repeat(5, minmax(0, 1fr));
  gap: 0.2rem;
}
.posts button {
  flex-direction: column;
  gap: 0;
  padding: 0.3rem 0.1rem;
}
b {
  max-width: 100%;
  color: var(--seat);
  font: 0.95rem var(--display);
}
</style>
