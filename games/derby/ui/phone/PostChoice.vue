<script setup lang="ts">
import { computed } from 'vue';
import { capital, possessive } from '../../../../engine/words';
import { type Bout, coachOf, other } from '../../rules/bout';
import { posts } from '../../rules/track';
import { shortName, teamName } from '../../rules/words/names';
import type { LiningUp } from '../model/lining-up';

const { bout, seat, liningUp } = defineProps<{ bout: Bout; seat: number; liningUp: LiningUp }>();
const { choice, lineUp, post, swap } = liningUp;

const nameOf = (member?: number | null) =>
  typeof member === 'number' ? shortName(bout, { seat, member }) : '–';
const marked = computed(() => lineUp.value?.skaters[post.value] ?? null);
const words = computed(() => {
  const rivals = teamName(bout, other(seat));
  if (!choice.value?.bench)
    return `The ${rivals} ${coachOf(bout.state, other(seat)).chosen ? 'have chosen' : 'are still choosing'}.`;
  return swap.value
    ? `${nameOf(swap.value.member)} comes on for ${nameOf(choice.value.first.skaters[swap.value.post])}.`
    : `The ${possessive(rivals)} five are at the end of the list.`;
});
</script>

<template>
  <div class="posts" role="group" aria-label="Posts">
    <button v-for="(member, i) in lineUp?.skaters" :key="i" :aria-pressed="i === post" @click="post = i">
      <small>{{ capital(posts[i] ?? '') }}</small>
      <b class="one-line">{{ nameOf(member) }}</b>
    </button>
  </div>
  <p class="preview" role="status">{{ words }}</p>
  <div class="decide">
    <button
      v-if="choice?.trainer && marked !== null"
      :aria-pressed="lineUp?.trained === marked"
      @click="liningUp.train()"
    >
      Trainer for {{ nameOf(marked) }}
    </button>
    <button v-if="choice?.bench && swap" @click="liningUp.decline()">No change</button>
    <button class="primary" @click="liningUp.accept">
      {{ !choice?.bench ? 'Field these five' : swap ? 'Make the change' : 'No change' }}
    </button>
  </div>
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
