<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { onBeforeUnmount, onMounted, ref, useTemplateRef } from 'vue';
import { useNotice } from '../../../app/notice';
import GameIcon from '../../../ui/GameIcon.vue';
import ModalDialog from '../../../ui/ModalDialog.vue';
import { exportLagoon, type LagoonShelf } from '../collection';
import { keepDraft, type Work } from './draft';
import { useEditor } from './editor';
import EditorBoard from './EditorBoard.vue';
import EntryField from './EntryField.vue';
import { useGestures } from './gestures';
import { actionOf } from './keys';
import PartPanel from './PartPanel.vue';
import PhotoPanel from './PhotoPanel.vue';
import ProblemList from './ProblemList.vue';
import { useSaving } from './saving';
import TablePanel from './TablePanel.vue';
import { tools } from './tools';

const { work, shelf } = defineProps<{ work: Work; shelf: LagoonShelf }>();
const emit = defineEmits<{ close: []; use: [id: string] }>();

const editor = useEditor(work.drawing);
const { drawing, chart, tool, selected, playable, canUndo, canRedo } = editor;
const gestures = useGestures(editor);
const { unsaved, busy, status, save } = useSaving(work, editor, shelf);
const leaving = ref(false);
const dialog = useTemplateRef('dialog');

onMounted(() => {
  dialog.value?.showModal();
  if (work.recovered) useNotice().say('Your unsaved drawing is back as you left it.');
});
onBeforeUnmount(() => dialog.value?.close());

function close(): void {
  keepDraft(null);
  emit('close');
}

async function saveAnd(then: 'close' | 'use'): Promise<void> {
  const id = await save();
  leaving.value = false;
  if (!id || unsaved.value) return;
  if (then === 'use') emit('use', id);
  close();
}

/** Leaving a field makes its edit. */
function saveByKey(): void {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  void save();
}

useEventListener('keydown', (event) => {
  const within = event.target instanceof Element && event.target.closest('dialog');
  if (leaving.value || (within && within !== dialog.value)) return;
  const action = actionOf(event, editor, gestures, saveByKey);
  if (action) event.preventDefault();
  action?.();
});
</script>

<template>
  <dialog
    ref="dialog"
    class="editor"
    aria-label="Lagoon editor"
    @cancel.prevent
    @undo="editor.undo()"
    @redo="editor.redo()"
  >
    <header class="row">
      <button class="plain" @click="unsaved ? (leaving = true) : close()">‹ Back</button>
      <EntryField
        class="title"
        :value="chart.name"
        aria-label="Lagoon name"
        @enter="editor.edit({ ...chart, name: $event })"
      />
      <button title="Ctrl+Z" data-repeats :disabled="!canUndo" @click="editor.undo()">Undo</button>
      <button title="Ctrl+Shift+Z" data-repeats :disabled="!canRedo" @click="editor.redo()">Redo</button>
      <span class="soft push one-line" role="status" aria-label="Saving">{{ status }}</span>
      <button class="plain" @click="exportLagoon(drawing)">Export</button>
      <button title="Ctrl+S" :disabled="busy" @click="save()">Save</button>
      <button
        class="primary"
        :disabled="busy || !playable"
        :title="playable ? undefined : 'Mend what is listed in red first'"
        @click="saveAnd('use')"
      >
        Save and use it
      </button>
    </header>
    <nav aria-label="Tools">
      <button
        v-for="{ id, name, key, icon } in tools"
        :key="id"
        class="plain"
        :aria-keyshortcuts="key"
        :aria-pressed="tool === id"
        @click="tool = id"
      >
        <GameIcon :path="icon" />
        {{ name }}
        <kbd aria-hidden="true">{{ key }}</kbd>
      </button>
    </nav>
    <EditorBoard :editor="editor" :gestures="gestures" />
    <aside>
      <TablePanel :editor="editor" />
      <PhotoPanel v-if="tool === 'photo'" :editor="editor" />
      <PartPanel v-else-if="selected" :editor="editor" :part="selected" />
      <section v-else-if="chart.islands.length === 0 && !drawing.backdrop" class="stack">
        <h3>Copying your own table?</h3>
        <p class="soft">Set its size above, then trace its terrain from a photo. Or just draw an island.</p>
        <button @click="tool = 'photo'">Trace a photo</button>
      </section>
      <ProblemList :editor="editor" />
    </aside>
  </dialog>
  <ModalDialog v-if="leaving" title="Save your changes?" @close="leaving = false">
    <p>{{ chart.name }} has changes that are not saved. A lagoon can be saved unfinished.</p>
    <template #actions>
      <button class="plain" @click="close">Discard them</button>
      <button @click="leaving = false">Keep drawing</button>
      <button class="primary" :disabled="busy" @click="saveAnd('close')">Save and close</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.editor {
  display: grid;
  grid-template: auto minmax(0, 1fr) / auto minmax(0, 1fr) 19.5rem;
  width: 100%;
  max-width: none;
  height: 100%;
  max-height: none;
  border: 0;
  padding: 0;
  background: var(--night);
  color: inherit;
  outline: none;
}
header {
  grid-column: 1 / -1;
  border-bottom: 1px solid var(--line);
  padding: 0.45rem 0.9rem 0.45rem 0.4rem;
  background: var(--panel);
  white-space: nowrap;
}
.title {
  width: 20rem;
  padding-block: 0.15em;
  color: var(--brass);
  font: 1.3rem var(--display);
}
nav {
  display: grid;
  align-content: start;
  gap: 0.2rem;
  overflow-y: auto;
  padding: 0.35rem;
  background: var(--panel);
}
nav button {
  position: relative;
  flex-direction: column;
  gap: 0.2rem;
  padding: 0.75rem 0.5rem 0.45rem;
  font-size: 0.88rem;
}
nav button[aria-pressed='true'] {
  border-color: var(--brass);
}
nav svg {
  font-size: 1.8rem;
}
nav kbd {
  position: absolute;
  top: 0.15rem;
  right: 0.1rem;
  border: 0;
  padding: 0;
  color: var(--soft);
}
aside {
  display: flex;
  flex-direction: column;
  overflow-y: auto;
  background: var(--panel);
}
aside > section {
  gap: 0.5rem;
  padding: 0.7rem 0.9rem;
}
aside > section + section {
  border-top: 1px solid var(--line);
}
@media (width < 54rem) {
  .editor {
    grid-template-columns: auto minmax(0, 1fr) 16.5rem;
    font-size: var(--text-s);
  }
  .title {
    width: 9rem;
    font-size: var(--text-m);
  }
}
</style>
