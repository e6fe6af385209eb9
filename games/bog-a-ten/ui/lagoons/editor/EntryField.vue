<script setup lang="ts">
import { nextTick, ref, watch } from 'vue';

/** A field that makes one edit when it is left, and goes back to the drawing's value if that is refused. */
const { value } = defineProps<{ value: string | number }>();
const emit = defineEmits<{ enter: [text: string] }>();

const text = ref(String(value));
const reset = () => (text.value = String(value));
watch(() => value, reset);

async function enter(): Promise<void> {
  const typed = String(text.value).trim();
  if (typed && typed !== String(value)) emit('enter', typed);
  await nextTick();
  reset();
}

/** Once the field has lost the focus, the keys choose tools again. */
function leave({ target }: Event): void {
  if (target instanceof HTMLElement) target.blur();
}
</script>

<template>
  <input v-model="text" maxlength="60" @blur="enter" @keydown.enter.stop="leave" @keydown.esc="reset" />
</template>
