<script setup lang="ts">
import { useClipboard } from '@vueuse/core';
import { useNotice } from '../connection/notice';

const { text } = defineProps<{ text: string }>();
const notice = useNotice();
// The desktop app grants no permission for the clipboard, and a page on the local network has none to ask for.
const { copy } = useClipboard({ legacy: true });

async function copyText(): Promise<void> {
  await copy(text);
  notice.say(`Copied: ${text}`);
}
</script>

<template>
  <button @click="copyText"><slot /></button>
</template>
