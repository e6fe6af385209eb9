<script setup lang="ts">
import { computed } from 'vue';
import BoardPanel from '../../../../renderer/kit/board/BoardPanel.vue';
import type { Preview } from '../model/previews/preview';
import PreviewNotes from '../panels/PreviewNotes.vue';

/** A preview lies in the infield, where it hides no part of the track. `brief` is for one whose first line is in the prompt. */
const { preview, brief } = defineProps<{ preview: Preview; brief: boolean }>();

const hasWords = computed(() => {
  const { words, notes = [], odds, showsFormations } = preview;
  return notes.length > 0 || odds || showsFormations || (!brief && words !== '');
});
</script>

<template>
  <BoardPanel
    v-if="hasWords"
    at="middle"
    class="preview umpires-own"
    :class="{ tall: preview.odds || preview.showsFormations }"
    aria-label="Preview"
  >
    <PreviewNotes :preview="preview" :brief="brief" role="status" />
  </BoardPanel>
</template>

<style scoped>
.board-panel.preview {
  max-width: min(24rem, 44%);
  overflow: visible;
  padding: 0.4em 0.7em;
  font-size: 0.92rem;
  pointer-events: none;
}
/* The pack cards lie in the infield too. They move up for a few lines, and give way to more. */
.pace ~ .board-panel.preview:not(.tall) {
  top: 7rem;
}
:global(.board-panel.pace:has(~ .preview)) {
  translate: 0 -2.75rem;
}
:global(.board-panel.pace:has(~ .preview.tall)) {
  display: none;
}
</style>
