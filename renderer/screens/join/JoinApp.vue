<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import WordMark from '../../kit/widgets/WordMark.vue';
import { useVisit } from './visit';

const { door, shut, refused, join, leave } = useVisit();
const visit = computed(() => door.value?.visit);
const name = ref('');
watch(
  () => visit.value?.is === 'gone' && visit.value.name,
  (last) => (name.value = last || name.value),
);
</script>

<template>
  <main class="stack">
    <WordMark class="mark" />
    <h2 v-if="door" class="title">{{ door.game }}</h2>
    <div role="status" class="text-centre">
      <p v-if="shut" class="tone-big">{{ shut }}</p>
      <p v-else-if="!door">Connecting…</p>
      <div v-else-if="visit && 'heading' in visit" class="card-panel news">
        <h2>{{ visit.heading }}</h2>
        <p>{{ visit.words }}</p>
      </div>
    </div>
    <template v-if="door && !shut">
      <ol aria-label="What to do">
        <li v-for="line in door.briefing" :key="line">{{ line }}</li>
      </ol>
      <button v-if="visit?.is === 'waiting'" @click="leave">Leave the queue</button>
      <form v-else class="stack" @submit.prevent="join(name)">
        <label class="stack"
          >Your name
          <input
            v-model="name"
            required
            :maxlength="door.longestName"
            autocomplete="nickname"
            enterkeyhint="go"
        /></label>
        <button class="primary">{{ visit?.is === 'gone' ? 'Go again' : 'Join the game' }}</button>
      </form>
      <p role="alert" class="tone-bad">{{ refused }}</p>
    </template>
  </main>
</template>

<style scoped>
main {
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
  height: 100%;
  overflow-y: auto;
  padding: var(--space-4) max(var(--space-4), 50% - 14rem);
  font-size: var(--text-l);
}
.mark {
  justify-self: center;
  font-size: 1.3rem;
}
.title {
  color: var(--brass);
  font-size: 2.4rem;
  text-align: center;
}
.news h2 {
  color: var(--brass-bright);
  font-size: 1.5rem;
}
ol {
  display: grid;
  gap: var(--space-2);
  margin: 0 0 var(--space-2);
  padding-left: 1.6em;
}
li::marker {
  color: var(--brass);
  font: 1.2em var(--display);
}
form,
label {
  grid-template-columns: minmax(0, 1fr);
}
label {
  gap: var(--space-1);
}
input,
button {
  min-height: 3.2rem;
  font-size: var(--text-xl);
}
</style>
