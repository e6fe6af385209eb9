<script setup lang="ts">
import { computed } from 'vue';
import { useOpenGame } from '../game/open-game';
import { sectionsOf } from '../game/rule-book';
import { MarkdownText } from '../widgets/MarkdownText';
import ModalDialog from '../widgets/ModalDialog.vue';

const { rule } = defineProps<{ rule: string }>();
const play = useOpenGame();
const section = computed(() => sectionsOf(play.value.game.kind).find((each) => each.rule === rule));
</script>

<template>
  <ModalDialog :title="`Rule ${rule}`">
    <div class="stack rule">
      <MarkdownText v-if="section" :text="`${section.heading}\n${section.body}`" />
    </div>
  </ModalDialog>
</template>

<style scoped>
.rule {
  line-height: 1.45;
}
.rule :deep(.mark) {
  margin-right: 0.2em;
  border-radius: var(--radius-pill);
  padding: 0.1em 0.6em;
  background: var(--soft);
  color: var(--ink);
  font-size: 0.8em;
  font-weight: 700;
  white-space: nowrap;
}
.rule :deep(table) {
  border-collapse: collapse;
  font-size: var(--text-s);
}
.rule :deep(:is(th, td)) {
  border: 1px solid var(--line);
  padding: 0.2em 0.4em;
  text-align: left;
}
</style>
