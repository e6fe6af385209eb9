<script setup lang="ts">
import { computed, ref } from 'vue';
import type { GameScreens } from '../../app/game-screens';
import { sectionsOf } from '../../app/rule-book';
import { allScreens } from '../../registry';
import { MarkdownText } from '../../ui/MarkdownText';
import ModalDialog from '../../ui/ModalDialog.vue';
import OneOf from '../../ui/OneOf.vue';
import ShowOnTable from '../direction/ShowOnTable.vue';

const { screens, rule } = defineProps<{ screens: GameScreens; rule: string | null }>();

const kind = ref(screens.kind);
const titles = allScreens.map((each) => [each.kind, each.title] as const);
const shown = computed(() => allScreens.find((each) => each.kind === kind.value) ?? screens);
const whole = ref(rule === null);

const sections = computed(() => {
  const book = sectionsOf(shown.value.ruleBook);
  const one = book.find((each) => each.rule === rule);
  return whole.value || !one ? book : [one];
});
</script>

<template>
  <ModalDialog :title="`${shown.title}: the rules`" :width="46">
    <div v-if="whole"><OneOf v-model="kind" label="Game" :options="titles" /></div>
    <section v-for="(section, i) in sections" :key="i" class="rules stack">
      <div v-if="section.rule" class="row">
        <MarkdownText :tokens="section.tokens.slice(0, 1)" />
        <ShowOnTable class="push" :cover="{ is: 'rule', kind, rule: section.rule }" />
      </div>
      <MarkdownText :tokens="section.tokens.slice(section.rule ? 1 : 0)" />
    </section>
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
.rules :deep(button) {
  padding: 0.15em 0.6em;
  font-size: 0.85rem;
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
