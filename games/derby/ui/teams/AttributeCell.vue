<script setup lang="ts">
import { isRefusal } from '../../../../engine/refusal';
import { ref, watch } from 'vue';
import { attributeIn } from '../../rules/sheet/cells';
import { canBeBought } from '../../rules/teams/team';
import { readKey } from '../../../../renderer/kit/input/keystroke';

defineProps<{ label: string }>();
const value = defineModel<number>({ required: true });

const written = () => (value.value === 11 ? 'J' : String(value.value));
const text = ref(written());
watch(value, () => (text.value = written()), { flush: 'post' });

function step(by: number): void {
  value.value = Math.min(11, Math.max(5, value.value + by));
}

function onKeydown(event: KeyboardEvent): void {
  const key = readKey(event);
  if (event.ctrlKey || event.metaKey || event.altKey || key.length !== 1) return;
  event.preventDefault();
  if ('+=-'.includes(key)) return step(key === '-' ? -1 : 1);
  // A 1 waits for the 0 or the 1 that follows it. Any other key stands by itself.
  const typed = text.value === '1' && '01'.includes(key) ? `1${key}` : key;
  if (typed === '1') text.value = typed;
  else take(typed === '0' ? '10' : typed);
}

function take(typed: string): void {
  const read = attributeIn(typed);
  if (isRefusal(read) || !canBeBought(read)) return;
  text.value = written();
  value.value = read;
}
</script>

<template>
  <span class="cell">
    <button
      data-repeats
      type="button"
      class="plain"
      tabindex="-1"
      :aria-label="`${label}: one less`"
      :disabled="value <= 5"
      @click="step(-1)"
    >
      −
    </button>
    <input
      v-model="text"
      :class="{ 'tone-big': value > 8 }"
      :aria-label="label"
      :aria-invalid="!canBeBought(value)"
      @keydown="onKeydown"
      @input="take(text)"
      @blur="text = written()"
    />
    <button
      data-repeats
      type="button"
      class="plain"
      tabindex="-1"
      :aria-label="`${label}: one more`"
      :disabled="value >= 11"
      @click="step(1)"
    >
      +
    </button>
  </span>
</template>

<style scoped>
.cell {
  display: flex;
  justify-content: center;
}
input,
button {
  width: 1.1em;
  border-radius: 0.3em;
  padding: 0;
  text-align: center;
}
input {
  width: 1.8em;
  font-weight: 700;
  caret-color: transparent;
}
button {
  color: var(--soft);
}
</style>
