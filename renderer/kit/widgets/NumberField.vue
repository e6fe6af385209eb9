<script setup lang="ts">
import { nextTick, ref, watch } from 'vue';

/**
 * A number that is entered when the field is left, or by Enter. It keeps its own text meanwhile, because Vue resets
 * a plain `:value` whenever the page is redrawn, which would throw away what is being typed.
 */
const { value = '' } = defineProps<{ value?: string | number }>();
const emit = defineEmits<{ enter: [number: number] }>();

const text = ref(value);
const reset = () => (text.value = value);
watch(() => value, reset);

async function enter(): Promise<void> {
  emit('enter', Number(text.value));
  await nextTick();
  reset();
}
</script>

<template>
  <input v-model="text" type="number" @change="enter" />
</template>
