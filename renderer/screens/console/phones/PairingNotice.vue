<script setup lang="ts">
import { computed } from 'vue';
import { tvName, tvOn } from '../../../../protocol/displays';
import { useHost } from '../../../kit/connection/host';
import { useTopDialog } from '../../../kit/widgets/top-dialog';
import { keepKeyboard } from '../../../kit/input/presses';

const mostOffered = 3;

const host = useHost();
const dialog = useTopDialog();
/** Known TVs that are not connected, latest first. The screen that asks may be one, and then gets its calibration back. */
const away = computed(() =>
  (host.latest.displays?.absent ?? [])
    .flatMap(({ key }) => tvOn(key) ?? [])
    .reverse()
    .slice(0, mostOffered),
);
const answer = (code: string, welcome: boolean, tv?: number) =>
  host.tell({ type: 'answer-pairing', code, welcome, tv });
</script>

<template>
  <Teleport :to="dialog ?? 'body'">
    <div class="stack pairings" :class="{ 'over-dialog': dialog }" role="alert" @mousedown="keepKeyboard">
      <p
        v-for="{ code, device } in host.latest.network?.pairings"
        :key="code"
        class="row"
        :aria-label="`Code ${code}`"
      >
        <span
          >{{ device }} asks to be a Table. Does it show <b>{{ code }}</b>?</span
        >
        <span class="row push">
          <button v-for="tv in away" :key="tv" @click="answer(code, true, tv)">It is {{ tvName(tv) }}</button>
          <button :class="{ primary: away.length === 0 }" @click="answer(code, true)">
            {{ away.length === 0 ? 'Let it in' : 'Let it in as a new TV' }}
          </button>
          <button @click="answer(code, false)">No</button>
        </span>
      </p>
    </div>
  </Teleport>
</template>

<style scoped>
.pairings {
  position: fixed;
  top: 3.2rem;
  right: 0.6rem;
  z-index: 8;
  gap: 0.3rem;
  max-width: calc(100vw - 1.2rem);
}

/* A dialog has its buttons on the right. */
.over-dialog {
  inset: 0.4rem 0 auto;
  width: fit-content;
  margin-inline: auto;
}

p {
  border: 1px solid var(--brass);
  border-radius: var(--radius);
  padding: 0.5rem 0.6rem 0.5rem 1rem;
  background: var(--raised);
  box-shadow: var(--shadow);
}

.row {
  flex-wrap: wrap;
}

b {
  color: var(--brass-bright);
  font: 1.4em var(--display);
}
</style>
