<script setup lang="ts">
import { useHost } from '../../kit/connection/host';
import OpenGame from '../../shell/OpenGame.vue';

defineProps<{ id: string }>();
const host = useHost();
</script>

<template>
  <OpenGame v-if="host.live?.game.id === id" :live="host.live" screen="Console" />
</template>
