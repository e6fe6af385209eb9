<script setup lang="ts">
import { useNavigation } from '../navigation';

defineProps<{ title: string; about: string }>();
const navigation = useNavigation();
</script>

<template>
  <main class="stack">
    <header class="row">
      <button class="plain" @click="navigation.go('#/')">‹ Home</button>
      <h1>{{ title }}</h1>
      <div class="push"><slot name="action" /></div>
    </header>
    <p class="soft">{{ about }}</p>
    <slot />
  </main>
</template>

<style scoped>
main {
  grid-template-columns: minmax(0, 1fr);
  max-width: 62rem;
  margin: auto;
  padding: 1.2rem min(2rem, 4vw) 5rem;
}
h1 {
  color: var(--brass);
  font-size: 1.8rem;
}
</style>
