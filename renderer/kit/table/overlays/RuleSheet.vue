<script setup lang="ts">
import { computed } from 'vue';
import { sectionsOf } from '../../game/rule-book';
import { MarkdownText } from '../../widgets/MarkdownText';
import PagedSheet from './PagedSheet.vue';

const { kind, rule } = defineProps<{ kind: string; rule: string }>();

const book = computed(() => sectionsOf(kind));
const section = computed(() => book.value.find((each) => each.rule === rule));
const title = computed(() => section.value?.heading.replace('###', '').trim() ?? `There is no rule ${rule}`);
</script>

<template>
  <PagedSheet v-if="book.length" :title="title" :seconds="25">
    <div class="rule"><MarkdownText :text="section?.body ?? ''" /></div>
  </PagedSheet>
</template>

<style scoped>
.rule > :deep(*) {
  margin-bottom: 0.7em;
}
.rule > :deep(:is(p, ul, ol)) {
  font-size: 1.15em;
}
.rule :deep(:is(p, li)) {
  break-inside: avoid;
}
.rule :deep(.mark) {
  margin-right: 0.2em;
  border-radius: 1em;
  padding: 0 0.6em;
  background: var(--gold);
  color: var(--ink);
  font-size: max(var(--least), 0.88em);
  font-weight: 700;
  white-space: nowrap;
}
.rule :deep(.mark.R) {
  background: var(--soft);
  color: var(--night);
}
.rule :deep(:is(th, td)) {
  border-bottom: 0.05em solid var(--line);
  padding: 0.15em 0.9em 0.15em 0;
  text-align: left;
  vertical-align: top;
}
.rule :deep(th) {
  color: var(--brass-bright);
}
</style>
