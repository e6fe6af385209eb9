<script setup lang="ts" generic="Content">
import { nextTick, shallowRef, useTemplateRef } from 'vue';
import { type Notice, useNotice } from '../connection/notice';
import type { Shelf, Shelved } from '../connection/shelf';
import ModalDialog from '../widgets/ModalDialog.vue';
import DraftList from './DraftList.vue';

/** A dialog of tiles to choose from: those that come with the game, and then the club's own, with their drafts. */
const { shelf } = defineProps<{
  shelf: Shelf<Content>;
  title: string;
  /** In rem: the dialog's width, and a tile's least. */
  width: number;
  tile: number;
  /** What to suggest while the club has none of its own. */
  advice: string;
}>();
defineSlots<{
  default(): unknown;
  /** Buttons that add to the shelf. */
  tools(): unknown;
  /** A tile for each item on the shelf, in order. */
  own(props: { remove: typeof remove }): unknown;
  /** Tiles that belong with the club's own, and are not on the shelf. */
  extra?(): unknown;
}>();

const notice = useNotice();
const own = useTemplateRef('own');
const deletion = shallowRef<Notice | null>(null);

/** Nothing outside a modal dialog can be clicked, so the offer to undo is brought inside. */
async function remove(item: Shelved<Content>): Promise<void> {
  await shelf.remove(item);
  if (!notice.current?.action) return;
  deletion.value = notice.current;
  notice.clear();
}

function undo(): void {
  deletion.value?.action?.run();
  deletion.value = null;
}

async function scrollTo(id: string): Promise<void> {
  await nextTick();
  const place = shelf.items.value?.findIndex((item) => item.id === id) ?? -1;
  own.value?.children[place]?.scrollIntoView({ block: 'nearest' });
}
defineExpose({ scrollTo });
</script>

<template>
  <ModalDialog :title :width :style="{ '--tile': `${tile}rem` }">
    <div class="tiles"><slot /></div>
    <div class="row">
      <h3 class="rigid">The club's own</h3>
      <slot name="tools" />
      <template v-if="deletion">
        <span class="push one-line" role="status">{{ deletion.text }}</span>
        <button type="button" class="primary rigid compact" @click="undo">Undo</button>
      </template>
    </div>
    <DraftList :editor="shelf.format.id" />
    <div v-if="shelf.items.value?.length || $slots.extra" ref="own" class="tiles">
      <slot name="own" :remove />
      <slot name="extra" />
    </div>
    <p v-else-if="shelf.items.value" class="soft">None yet. {{ advice }}</p>
  </ModalDialog>
</template>
