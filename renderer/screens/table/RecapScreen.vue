<script setup lang="ts">
import { computed, watchEffect } from 'vue';
import type { Recap } from '../../../protocol/between-games';
import { gameScreens } from '../../kit/game/catalogue';
import PagedSheet from '../../kit/table/overlays/PagedSheet.vue';
import { useTheme } from '../../shell/theme';
import { titleOf } from '../../shell/titles';

/** A campaign between its games: what has gone before and who is ready, or else how it ended for each. */
const { recap } = defineProps<{ recap: Recap }>();
// A game's colours come with its screens.
watchEffect(() => gameScreens.get(recap.campaign.kind));
useTheme(() => recap.campaign.kind);

const title = computed(() => {
  if (recap.epilogues.length > 0) return 'What became of them';
  return recap.hasPast ? 'Previously' : 'The season begins';
});
const ready = computed(() => recap.choosing?.members.filter(({ isReady }) => isReady).length);
const parts = computed(() =>
  [
    { heading: recap.hasPast ? 'Last time' : 'The scene', lines: recap.previously.lastTime },
    { heading: 'At stake', lines: recap.previously.atStake },
  ].filter(({ lines }) => lines.length > 0),
);
</script>

<template>
  <main class="recap full-size">
    <div class="picture" aria-hidden="true"><component :is="titleOf(recap.campaign.kind)?.Picture" /></div>
    <PagedSheet
      :key="recap.campaign.id + title"
      :title="title"
      :about="recap.campaign.name"
      :seconds="recap.epilogues.length > 0 ? 40 : 15"
    >
      <p class="standing">{{ recap.previously.standing }}</p>
      <ol
        v-if="recap.leaders.length > 0 && recap.epilogues.length === 0"
        class="wrap bare-list leaders"
        aria-label="Leaders"
      >
        <li
          v-for="({ place, name, colour, points }, i) in recap.leaders"
          :key="i"
          class="row"
          :style="{ '--seat': colour }"
        >
          <span class="soft">{{ place }}</span>
          <bdi class="one-line bold seat-name">{{ name }}</bdi>
          <b class="push tone-big">{{ points }}</b>
        </li>
      </ol>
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
      <p class="soft">{{ ready }} of {{ recap.choosing.members.length }} ready</p>
      <ul class="row wrap bare-list" aria-label="Who is ready">
        <li
          v-for="({ name, colour, isReady }, i) in recap.choosing.members"
          :key="i"
          class="row"
          :class="{ ready: isReady }"
          :style="{ '--seat': colour }"
        >
          <span role="img" :aria-label="isReady ? 'Ready' : 'Choosing'">{{ isReady ? '✓' : '○' }}</span>
          <bdi class="one-line bold">{{ name }}</bdi>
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

.picture {
  position: absolute;
  inset: 0 0 auto 52%;
  height: 5.1em;
  overflow: hidden;
  mask-image: linear-gradient(90deg, transparent, black 35%, black 55%, transparent 84%);
}

.picture :deep(canvas) {
  width: 100%;
  height: 100%;
  object-fit: cover;
  /* The middle of a picture may name its sample teams. */
  object-position: 50% 10%;
}

[data-contrast='high'] .picture {
  display: none;
}

.recap :deep(.sheet) {
  position: relative;
}

.recap :deep(h1) {
  font-size: 2.3em;
}

.standing {
  margin: 0 0 0.35em;
  color: var(--brass-bright);
  font: 1.55em / 1.2 var(--display);
}

.leaders {
  gap: 0.3em 0.5em;
  margin-bottom: 0.7em;
}

.leaders li {
  flex: 1 1 auto;
  gap: 0.4em;
  border-bottom: 0.12em solid var(--seat);
  border-radius: 0.3em 0.3em 0 0;
  padding: 0.1em 0.5em;
  background: var(--panel);
  break-inside: avoid;
}

.leaders b {
  padding-left: 0.3em;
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
  flex-basis: 100%;
  gap: 0.3em 0.4em;
}

ul li {
  gap: 0.35em;
  border: 0.1em dashed var(--seat);
  border-radius: var(--radius-pill);
  padding: 0 0.6em;
  white-space: nowrap;
}

li bdi {
  max-width: 11em;
}

ul .ready {
  border-style: solid;
  background: var(--seat);
  color: var(--ink);
}
</style>
