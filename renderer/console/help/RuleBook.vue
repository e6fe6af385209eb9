<script setup lang="ts">
import { lexer, type Token } from 'marked';
import { computed, ref } from 'vue';
import type { GameScreens } from '../../app/game-screens';
import { allScreens } from '../../registry';
import { MarkdownText } from '../../ui/MarkdownText';
import ModalDialog from '../../ui/ModalDialog.vue';
import OneOf from '../../ui/OneOf.vue';

const { screens, rule } = defineProps<{ screens: GameScreens; rule: string | null }>();

const isHeading = (token: Token) => token.type === 'heading';
const kind = ref(screens.kind);
const titles = allScreens.map((each) => [each.kind, each.title] as const);
const shown = computed(() => allScreens.find((each) => each.kind === kind.value) ?? screens);
const whole = ref(rule === null);

const tokens = computed(() => {
  const book = lexer(shown.value.ruleBook).slice(1);
  const start = book.findIndex((token) => token.raw.startsWith(`### ${rule} `));
  if (whole.value || start < 0) return book;
  const end = book.findIndex((token, i) => i > start && isHeading(token));
  return book.slice(start, end < 0 ? undefined : end);
});
</script>

<template>
  <ModalDialog :title="`${shown.title}: the rules`" :width="46">
    <div v-if="whole"><OneOf v-model="kind" label="Game" :options="titles" /></div>
    <div class="rules stack"><MarkdownText :tokens="tokens" /></div>
    <template v-if="!whole" #actions>
      <button @click="whole = true">Read the whole rule book</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.rules {
  font-size: 1.05rem;
  line-height: 1.45;
}
.rules :deep(.level-2) {
  margin-top: 0.8rem;
  border-bottom: 1px solid var(--line);
  color: var(--brass);
  font-size: 1.4rem;
}
.rules :deep(.mark) {
  margin-right: 0.2em;
  border-radius: 1em;
  padding: 0.1em 0.6em;
  background: var(--brass);
  color: var(--ink);
  font-size: 0.8em;
  font-weight: 700;
  white-space: nowrap;
}
.rules :deep(.mark.R) {
  background: var(--soft);
}
.rules :deep(table) {
  border-collapse: collapse;
  overflow-wrap: normal;
}
.rules :deep(:is(th, td)) {
  border: 1px solid var(--line);
  padding: 0.25em 0.6em;
  text-align: left;
}
</style>
