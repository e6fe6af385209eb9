<script setup lang="ts">
import { useNavigation } from '../../kit/navigation/navigation';
import { usePage } from '../../kit/navigation/page';

/** Any page but the home screen and a game: the way back, its heading and its tools, over its content. */
const { heading, width = 80 } = defineProps<{
  heading: string;
  /** Where its back button leads, if not home. */
  back?: { label: string; to: string };
  width?: number;
}>();
const navigation = useNavigation();
usePage(() => heading);
</script>

<template>
  <div class="console-page" :style="{ '--page-width': `${width}rem` }">
    <header class="row masthead">
      <button class="plain" @click="navigation.go(back?.to ?? '#/')">‹ {{ back?.label ?? 'Home' }}</button>
      <h1 class="one-line" tabindex="-1">{{ heading }}</h1>
      <slot name="tools" />
    </header>
    <main class="stack"><slot /></main>
  </div>
</template>

<style scoped>
header {
  flex-wrap: wrap;
  min-height: 4.2rem;
}

h1 {
  flex: 1 1 8rem;
  max-width: max-content;
  color: var(--brass);
  font-size: var(--text-2xl);
}
</style>
