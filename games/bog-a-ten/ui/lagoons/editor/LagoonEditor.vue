<script setup lang="ts">
import { onBeforeUnmount, onMounted, useTemplateRef } from 'vue';
import DraftBanner from '../../../../../renderer/kit/drafts/DraftBanner.vue';
import { useShortcuts } from '../../../../../renderer/kit/input/actions';
import GameIcon from '../../../../../renderer/kit/widgets/GameIcon.vue';
import { exportLagoon, type LagoonShelf } from '../collection';
import { useLagoonDraft, type Work } from './draft';
import { useEditor } from './editor';
import EditorBoard from './EditorBoard.vue';
import EntryField from './EntryField.vue';
import { useGestures } from './gestures';
import { editorActions } from './keys';
import PartPanel from './PartPanel.vue';
import PhotoPanel from './PhotoPanel.vue';
import ProblemList from './ProblemList.vue';
import TablePanel from './TablePanel.vue';
import { tools } from './tools';

const { work, shelf } = defineProps<{ work: Work; shelf: LagoonShelf }>();
const emit = defineEmits<{ close: []; use: [id: string] }>();

const editor = useEditor(work.drawing);
const { drawing, chart, tool, selected, playable, canUndo, canRedo } = editor;
const gestures = useGestures(editor);
const { isUnsaved, isSaving, banner, status, save } = useLagoonDraft(work, editor, shelf);
const dialog = useTemplateRef('dialog');

onMounted(() => dialog.value?.showModal());
onBeforeUnmount(() => dialog.value?.close());

function use(id: string): void {
  if (isUnsaved.value) return;
  emit('use', id);
  emit('close');
}

/** A field's text goes into the drawing only when the field loses the focus. */
function saveByKey(): void {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  void save(drawing.value);
}

useShortcuts(
  () => {
    const focused = document.activeElement;
    const isInOtherDialog = (focused?.closest('dialog') ?? dialog.value) !== dialog.value;
    return isInOtherDialog ? [] : editorActions(editor, gestures, saveByKey, focused);
  },
  { inDialogs: true, overControls: true },
);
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
      <button class="plain" @click="emit('close')">‹ Back</button>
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
      <button title="Ctrl+S" :disabled="isSaving" @click="save(drawing)">Save</button>
      <button
        class="primary"
        :disabled="isSaving || !playable"
        :title="playable ? undefined : 'Mend what is listed in red first'"
        @click="save(drawing, use)"
      >
        Save and use it
      </button>
    </header>
    <DraftBanner class="banner" :banner="banner" />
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
</template>

<style scoped>
.editor {
  display: grid;
  grid-template: auto auto minmax(0, 1fr) / auto minmax(0, 1fr) 19.5rem;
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
.banner {
  grid-area: 2 / 1 / auto / -1;
  padding-right: 0.9rem;
}
.editor > :not(header, .banner) {
  grid-row: 3;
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
aside :deep(.actions) {
  gap: 0.3rem;
}
aside :deep(.actions button) {
  flex: auto;
  padding-inline: 0.4em;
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
