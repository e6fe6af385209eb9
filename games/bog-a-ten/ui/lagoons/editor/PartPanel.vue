<script setup lang="ts">
import { computed } from 'vue';
import { listed } from '../../../../../engine/words';
import { type IslandId, islandOf } from '../../../rules/chart/chart';
import type { Editor } from './editor';
import { layStones, rename, simplify, smooth } from './edits/changes';
import { isTemple, nameOf, outlineOf, type Part } from './edits/parts';
import { islandsOn } from './edits/rings';
import EntryField from './EntryField.vue';

const { editor, part } = defineProps<{ editor: Editor; part: Part }>();
const { chart, edit } = editor;

const name = computed(() => nameOf(chart.value, part));
const outline = computed(() => outlineOf(chart.value, part));

function sharing(id: IslandId): string | undefined {
  const island = islandOf(chart.value, id);
  const others = islandsOn(chart.value, island.beach).filter((each) => each !== island);
  if (others.length === 0) return undefined;
  return `It shares its sand with ${listed(others.map((each) => each.name))}. Drag it away to part them, or drag the sand to move them together.`;
}

const words = computed((): { title: string; about?: string; removal?: string } => {
  switch (part.kind) {
    case 'island':
      return {
        ...(isTemple(part) ? { title: 'Temple' } : { title: 'Island', removal: 'Delete' }),
        about: sharing(part.id),
      };
    case 'beach':
      return islandsOn(chart.value, part.index).length > 1
        ? { title: 'Spar', removal: 'Part it' }
        : { title: 'Beach', removal: 'Reset' };
    case 'shallows':
      return { title: 'Shallows', removal: 'Delete' };
    case 'start':
      return {
        title: `Start mark ${part.index + 1}`,
        about:
          'A launch starts here, in deep water. Under each mark is how far it is from the temple by water.',
      };
    case 'stone':
      return {
        title: `Stone ${part.index + 1}`,
        about: 'Crews cross the stones in order, and take an idol on the fifth.',
      };
    default:
      return {
        title: 'Exit',
        about: 'The first crew to bring an idol here wins. All its circle must be in deep water.',
      };
  }
});
</script>

<template>
  <section class="stack" aria-label="Selection">
    <div class="row">
      <h3>{{ words.title }}</h3>
      <span v-if="outline" class="soft push">{{ outline.length }} points</span>
    </div>
    <p v-if="words.about" class="soft">{{ words.about }}</p>
    <EntryField
      v-if="name"
      :value="name"
      :aria-label="`${words.title} name`"
      @enter="edit(rename(chart, part, $event))"
    />
    <div v-if="outline" class="row actions">
      <button title="Use fewer points" data-repeats @click="edit(simplify(chart, part))">Simplify</button>
      <button title="Round off its corners" data-repeats @click="edit(smooth(chart, part))">Smooth</button>
      <button v-if="words.removal" @click="editor.removeSelected">{{ words.removal }}</button>
      <button v-else title="Lay the ten stones out again" @click="edit(layStones(chart))">Lay stones</button>
    </div>
  </section>
</template>
