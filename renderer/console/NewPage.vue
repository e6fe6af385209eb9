<script setup lang="ts">
import OneOf from '../ui/OneOf.vue';
import { useNavigation } from './navigation';

/** The frame in which something is begun: which game it is, and the fields that all games share. */
defineProps<{
  page: 'new' | 'new-campaign';
  heading: string;
  kind: string;
  titles: readonly { kind: string; title: string }[];
}>();
const navigation = useNavigation();
</script>

<template>
  <main>
    <header class="row">
      <button class="plain" @click="navigation.go('#/')">‹ Home</button>
      <h1>{{ heading }}</h1>
      <OneOf
        class="titles"
        label="Game"
        :model-value="kind"
        :options="titles.map((each) => [each.kind, each.title] as const)"
        @update:model-value="navigation.go(`#/${page}/${$event}`)"
      />
      <slot name="fields" />
    </header>
    <slot />
  </main>
</template>

<style scoped>
main {
  max-width: 80rem;
  margin: auto;
  padding: 1.2rem 2rem;
}

header {
  flex-wrap: wrap;
  margin-bottom: 1rem;
}

h1 {
  color: var(--brass);
}

.titles {
  margin-left: 0.6rem;
  font: 1.2rem var(--display);
}
</style>
