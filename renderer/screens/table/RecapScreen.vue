<script setup lang="ts">
import { computed, watchEffect } from 'vue';
import type { Recap } from '../../../protocol/between-games';
import { gameScreens } from '../../kit/game/catalogue';
import PagedSheet from '../../kit/table/overlays/PagedSheet.vue';
import { useTheme } from '../../shell/theme';

/** A campaign between its games: what has gone before and who is ready, or else how it ended for each. */
const { recap } = defineProps<{ recap: Recap }>();
// A game's colours come with its screens.
watchEffect(() => gameScreens.get(recap.campaign.kind));
useTheme(() => recap.campaign.kind);

const title = computed(() => {
  if (recap.epilogues.length > 0) return 'What became of them';
  return recap.previously.lastTime.length > 0 ? 'Previously' : 'The story begins';
});
const parts = computed(() =>
  [
    { heading: 'Last time', lines: recap.previously.lastTime },
    { heading: 'At stake', lines: recap.previously.atStake },
  ].filter(({ lines }) => lines.length > 0),
);
</script>

<template>
  <main class="recap full-size">
    <PagedSheet :key="title" :title="title" :about="recap.campaign.name" :seconds="25">
      <p class="standing">{{ recap.previously.standing }}</p>
      <div v-if="recap.epilogues.length > 0" class="epilogues">
        <article
          v-for="({ heading, paragraphs, colour }, i) in recap.epilogues"
          :key="i"
          :style="{ '--seat': colour }"
        >
          <h2>
            <bdi class="seat-name">{{ heading }}</bdi>
          </h2>
          <p v-for="(paragraph, j) in paragraphs" :key="j">{{ paragraph }}</p>
        </article>
      </div>
      <div v-else class="parts">
        <article v-for="{ heading, lines } in parts" :key="heading">
          <h2>{{ heading }}</h2>
          <p v-for="(line, i) in lines" :key="i">{{ line }}</p>
        </article>
      </div>
    </PagedSheet>
    <footer v-if="recap.choosing" class="row wrap">
      <h2>{{ recap.choosing.title }}</h2>
      <ul class="row wrap bare-list" aria-label="Who is ready">
        <li
          v-for="({ name, colour, isReady }, i) in recap.choosing.members"
          :key="i"
          class="row"
          :class="{ ready: isReady }"
          :style="{ '--seat': colour }"
        >
          <bdi class="one-line bold">{{ name }}</bdi> {{ isReady ? '✓ ready' : 'choosing' }}
        </li>
      </ul>
    </footer>
  </main>
</template>

<style scoped>
.recap {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  background: radial-gradient(120% 90% at 15% 0, var(--raised), var(--night) 70%);
  overflow-wrap: anywhere;
  cursor: none;
  user-select: none;
}

.recap :deep(h1) {
  font-size: 2.3em;
}

.standing {
  margin: 0.15em 0 0.6em;
  color: var(--brass-bright);
  font: 1.55em / 1.2 var(--display);
}

.parts,
.epilogues {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(22em, 100%), 1fr));
  gap: 0.7em 1em;
}

article {
  border-left: 0.25em solid var(--seat, var(--brass));
  border-radius: var(--radius);
  padding: 0.5em 0.8em 0.6em;
  background: var(--panel);
}

.epilogues article,
article p {
  break-inside: avoid;
}

h2 {
  color: var(--brass);
  font-size: 1.25em;
}

article p {
  margin-top: 0.35em;
  line-height: 1.22;
}

.parts p {
  font-size: 1.12em;
}

footer {
  gap: 0.3em 0.8em;
  border-top: 0.1em solid var(--line);
  padding: 0.5em 1.5em 0.6em;
  background: var(--deep);
}

ul {
  gap: 0.3em 0.4em;
}

li {
  gap: 0.35em;
  border: 0.1em dashed var(--seat);
  border-radius: var(--radius-pill);
  padding: 0 0.6em;
  white-space: nowrap;
}

li bdi {
  max-width: 9em;
}

.ready {
  border-style: solid;
  background: var(--seat);
  color: var(--ink);
}
</style>
