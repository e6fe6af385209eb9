<script setup lang="ts">
import { computed, onMounted, onUnmounted, reactive } from 'vue';
import CheckRuler from './CheckRuler.vue';
import { foot, head, inMillimetres, margin, sizeOf } from './paper';
import { usePrinting } from './printing';

const { title, landscape } = defineProps<{
  title: string;
  /** What this sheet is, among the rest. */
  part?: string;
  landscape?: boolean;
  /** Without the band for its title. */
  bare?: boolean;
  /** Whether it has pictures from game-icons.net, whose licence asks for a credit. */
  icons?: boolean;
}>();
const { game, paper, sheets } = usePrinting();

const facts = reactive({ title: computed(() => title), landscape: computed(() => landscape) });
onMounted(() => sheets.add(facts));
onUnmounted(() => sheets.delete(facts));

const size = computed(() => sizeOf(paper.value, landscape));
const band = (y: number, height: number) =>
  inMillimetres({ x: margin + 3, y, width: size.value.width - 2 * (margin + 3), height });
</script>

<template>
  <div class="sheet-frame" :style="{ '--width': `${size.width}mm`, '--height': `${size.height}mm` }">
    <article class="paper-sheet" :aria-label="part ? `${title}: ${part}` : title">
      <slot />
      <div v-if="!bare" class="placed sheet-head row" :style="band(margin, head - 1)">
        <h2 class="one-line">
          <bdi>{{ title }}</bdi>
        </h2>
        <slot name="part"
          ><b>{{ part }}</b></slot
        >
      </div>
      <div class="placed sheet-foot" :style="band(size.height - margin - foot + 0.5, foot - 0.5)">
        <CheckRuler />
        <p>
          <b>{{ game.title }}.</b> {{ game.credit }} Printed from Turncard, which is unofficial.
          <template v-if="icons">Icons by Lorc, Delapouite and others of game-icons.net, CC BY 3.0.</template>
        </p>
      </div>
    </article>
  </div>
</template>

<style scoped>
.paper-sheet {
  position: relative;
  overflow: hidden;
  width: var(--width);
  height: var(--height);
  contain: strict;
}
.sheet-head {
  justify-content: space-between;
  gap: 5mm;
  color: var(--print-accent);
  white-space: nowrap;
}
h2 {
  font-size: 6mm;
  line-height: 1.4;
}
.sheet-foot {
  display: flex;
  align-items: end;
  justify-content: space-between;
  gap: 3mm;
}
.sheet-foot p {
  max-width: 135mm;
  /* A board that fills the sheet runs under it. */
  background: rgb(255 255 255 / 60%);
  color: var(--print-soft);
  font-size: 2mm;
  line-height: 1.2;
  text-align: right;
}
@media screen {
  .sheet-frame {
    flex: none;
    width: calc(var(--width) * var(--zoom));
    height: calc(var(--height) * var(--zoom));
    box-shadow: var(--shadow);
    content-visibility: auto;
  }
  .paper-sheet {
    scale: var(--zoom);
    transform-origin: 0 0;
  }
}
@media print {
  /* A page is rounded to whole points, and a sheet a hair too long would spill on to another. */
  .paper-sheet {
    width: calc(var(--width) - 0.3mm);
    height: calc(var(--height) - 0.4mm);
  }
  .sheet-frame + .sheet-frame {
    break-before: page;
  }
}
</style>
