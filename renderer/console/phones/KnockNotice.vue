<script setup lang="ts">
import { useHost } from '../../app/host';
import { keepKeyboard } from '../typing';

const host = useHost();
const answer = (code: string, welcome: boolean) => host.tell({ type: 'answer-knock', code, welcome });
</script>

<template>
  <div v-if="host.latest.network?.knocks.length" class="stack" role="alert" @mousedown="keepKeyboard">
    <p
      v-for="{ code, device } in host.latest.network.knocks"
      :key="code"
      class="row"
      :aria-label="`Code ${code}`"
    >
      <span
        >{{ device }} asks to be a Table. Does it show <b>{{ code }}</b>?</span
      >
      <button class="primary push" @click="answer(code, true)">Let it in</button>
      <button @click="answer(code, false)">No</button>
    </p>
  </div>
</template>

<style scoped>
p {
  border: 1px solid var(--brass);
  border-radius: var(--radius);
  padding: 0.5rem 0.6rem 0.5rem 1rem;
  background: var(--raised);
  box-shadow: var(--shadow);
}

b {
  color: var(--brass-bright);
  font: 1.4em var(--display);
}

button {
  flex: none;
}
</style>
