<script setup lang="ts">
import { computed } from 'vue';
import FittedText from './FittedText.vue';
import { inMillimetres, usableArea } from './paper';
import PaperSheet from './PaperSheet.vue';
import { usePrinting } from './printing';
import type { Reference } from './reference';
import ReferenceSection from './ReferenceSection.vue';

/** `pictures` has the icons that the tables' rows name. */
defineProps<{ reference: Reference; pictures?: Record<string, { picture: string; colour: string }> }>();
const { game, paper } = usePrinting();
const space = computed(() => {
  const area = usableArea(paper.value, false);
  return { ...area, y: area.y - 3, height: area.height + 3 };
});
</script>

<template>
  <PaperSheet
    v-for="(sections, side) in reference.sides"
    :key="side"
    :title="`${game.title} quick reference`"
    :part="reference.sides.length > 1 ? `Side ${side + 1} of ${reference.sides.length}` : undefined"
    :icons="pictures !== undefined"
  >
    <FittedText class="placed" :style="inMillimetres(space)" :most="space.width / 43">
      <p class="terms wrap">
        <bdi v-for="term in reference.terms" :key="term">{{ term }}</bdi>
      </p>
      <div class="columns">
        <ReferenceSection
          v-for="section in sections"
          :key="section.title"
          :section="section"
          :pictures="pictures"
          ><slot name="figure"
        /></ReferenceSection>
      </div>
    </FittedText>
  </PaperSheet>
</template>

<style scoped>
.terms {
  gap: 0.3em;
  border-top: 0.6mm solid var(--print-accent);
  padding: 0.6em 0 0.9em;
  font-size: 0.9em;
}
.terms bdi {
  border: 0.2mm solid var(--print-rule);
  border-radius: 1em;
  padding: 0.05em 0.65em 0.12em;
}
.columns {
  columns: 2;
  column-gap: 1.6em;
  text-wrap: pretty;
}
</style>
