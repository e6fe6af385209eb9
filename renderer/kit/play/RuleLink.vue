<script setup lang="ts">
import { computed } from 'vue';
import { findRule, markOf, titleOf } from '../game/rule-book';
import { gameFiles } from '../game/catalogue';
import { useNavigation } from '../navigation/navigation';

const { rule } = defineProps<{ rule: string }>();
const navigation = useNavigation();

const section = computed(() => findRule(rule, [...gameFiles.keys()])?.section);
const mark = computed(() => section.value && markOf(section.value));
</script>

<template>
  <button
    class="plain"
    :aria-label="`Read rule ${rule}${mark ? `: ${mark}` : ''}`"
    :title="section && `${titleOf(section)}: ${mark}`"
    @click="navigation.showRule(rule)"
  >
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
