<script setup lang="ts">
import trophy from 'game-icon:laurels-trophy';
import GameIcon from '../widgets/GameIcon.vue';

/** A season's frame for any game: how it stands and what to do next, over two columns of panels. */
defineProps<{
  headline: string;
  about: string;
  crowned: boolean;
  /** Other, earlier seasons that have lost their champions since. */
  undecided: number[];
}>();
</script>

<template>
  <section class="card-panel row status" :class="{ crowned }" aria-label="How it stands">
    <GameIcon v-if="crowned" class="trophy" :path="trophy" />
    <div class="words">
      <h2>{{ headline }}</h2>
      <p class="soft">{{ about }}</p>
      <p v-for="season in undecided" :key="season" class="tone-big">
        Season {{ season }} has no champion now. Choose it above to finish it.
      </p>
    </div>
    <slot name="next" />
  </section>
  <div class="columns">
    <div class="stack"><slot /></div>
    <div class="stack"><slot name="side" /></div>
  </div>
</template>

<style scoped>
.status {
  flex-wrap: wrap;
  border-left: 0.4rem solid var(--brass);
}

.status > :deep(.primary) {
  padding: 0.55em 1.2em;
  font-size: 1.2rem;
}

.words {
  flex: 1 1 18rem;
  overflow-wrap: anywhere;
}

.crowned {
  background: linear-gradient(90deg, color-mix(in srgb, var(--brass) 28%, var(--panel)), var(--panel) 65%);
}

.crowned h2 {
  color: var(--brass-bright);
  font-size: 1.9rem;
}

.trophy {
  color: var(--brass);
  font-size: 3.6rem;
}

.columns {
  display: grid;
  grid-template-columns: minmax(0, 1.3fr) minmax(0, 1fr);
  gap: 0.8rem;
}

.columns > div,
.columns :deep(.card-panel) {
  grid-template-columns: minmax(0, 1fr);
}

.columns :deep(.card-panel) {
  gap: 0.4rem;
}

@media (width < 64rem) {
  .columns {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
