<script setup lang="ts">
import { useFileDialog } from '@vueuse/core';

const { accept } = defineProps<{ accept: string }>();
const emit = defineEmits<{ file: [file: File] }>();

const { open, onChange } = useFileDialog({ accept, multiple: false, reset: true });
onChange((files) => files?.[0] && emit('file', files[0]));
</script>

<template>
  <button type="button" @click="open()"><slot /></button>
</template>
