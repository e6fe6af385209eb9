<script setup lang="ts">
import { useNavigation } from '../navigation';

defineProps<{ rule: string }>();
const navigation = useNavigation();
</script>

<template>
  <button class="plain" :aria-label="`Read rule ${rule}`" @click="navigation.showRule(rule)">
    {{ rule }}
  </button>
</template>

<style scoped>
button {
  flex: none;
  padding: 0 0.3em;
  color: var(--soft);
  font-size: 0.85em;
  text-decoration: underline dotted;
}
</style>
