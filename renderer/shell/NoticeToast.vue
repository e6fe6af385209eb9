<script setup lang="ts">
import { useTemplateRef, watch } from 'vue';
import { useNotice } from '../kit/connection/notice';

const notice = useNotice();
const toast = useTemplateRef('toast');

// As a popover it shows above any open dialog.
watch(toast, (element) => element?.showPopover?.());

function act(): void {
  notice.current?.action?.run();
  notice.clear();
}
</script>

<template>
  <div
    v-if="notice.current"
    ref="toast"
    :key="notice.current.id"
    class="toast row"
    :class="{ refused: notice.current.refused }"
    popover="manual"
    role="alert"
  >
    {{ notice.current.text }}
    <button v-if="notice.current.action" class="primary" @click="act">
      {{ notice.current.action.label }}
    </button>
  </div>
</template>

<style scoped>
.toast {
  position: fixed;
  inset: 3.6rem 0 auto;
  width: fit-content;
  max-width: min(46rem, 94vw);
  margin: 0 auto;
  border: 1px solid var(--brass);
  border-radius: var(--radius);
  padding: 0.65rem 1.1rem;
  background: var(--raised);
  box-shadow: var(--shadow);
  color: var(--text);
  font-size: 1.1rem;
  overflow-wrap: anywhere;
}
button {
  flex: none;
}
.refused {
  border-color: var(--bad);
  background: var(--alarm);
  font-weight: 700;
  pointer-events: none;
  animation: shake 0.25s;
}
@keyframes shake {
  25% {
    translate: -0.4rem;
  }
  75% {
    translate: 0.4rem;
  }
}
</style>
