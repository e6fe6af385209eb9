<script setup lang="ts">
import { computed } from 'vue';
import { listed } from '../../../../engine/words';
import { nightOf } from '../../rules/expedition/nights';
import { twists } from '../../rules/night/twists';
import type { Season } from '../../rules/season/standings';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import { looks } from '../night/looks';

/** The nights of a season, from left to right. `coming` is the number of the next, if there is to be one. */
const { season, coming } = defineProps<{ season: Season; coming: number | null }>();
const most = 8;

interface Stop {
  night: number;
  is: 'sailed' | 'now' | 'ahead';
  title: string;
  note: string;
  icon?: string;
}

const sailed = computed(() =>
  season.all.map((game): Stop => {
    const [{ night }, { tally }] = [nightOf(game), game];
    if (!tally) return { night, is: 'now', title: `Night ${night}`, note: 'Under way' };
    const twist = tally.night?.twist;
    const winners = listed(tally.crews.filter(({ won }) => won).map(({ name }) => name));
    return {
      ...{ night, is: 'sailed', title: tally.lagoon, icon: twist ? looks[twist].icon : undefined },
      note: [winners && `${winners} won`, twist && twists[twist].name].filter(Boolean).join(' · '),
    };
  }),
);

const ahead = computed(() => {
  if (coming === null) return [];
  const left = (season.terms.length ?? Infinity) - season.all.length;
  return Array.from({ length: Math.min(left, most) }, (_, i): Stop => {
    const [night, isLast] = [coming + i, i === left - 1];
    const isNext = i === 0 && season.games.length === season.all.length;
    return {
      ...{ night, is: isNext ? 'now' : 'ahead', title: isLast ? 'The last night' : `Night ${night}` },
      note: isLast ? 'Double points' : isNext ? 'Next' : '',
    };
  });
});

/** A long season shows the nights around the next. */
const stops = computed(() => {
  const behind = sailed.value.slice(-Math.max(most / 2, most - ahead.value.length));
  return [...behind, ...ahead.value].slice(0, most);
});
</script>

<template>
  <ol class="bare-list course" aria-label="The course">
    <li
      v-for="{ night, is, title, note, icon } in stops"
      :key="night"
      :class="is"
      :title="`${title}. ${note}`"
    >
      <span class="stop" aria-hidden="true">
        <GameIcon v-if="icon" :path="icon" /><template v-else>{{ night }}</template>
      </span>
      <b class="one-line">{{ title }}</b>
      <small class="soft one-line">{{ note }}</small>
    </li>
  </ol>
</template>

<style scoped>
.course {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-2);
}

li {
  display: grid;
  flex: 1 1 7rem;
  grid-template-columns: auto minmax(0, max-content) minmax(0.5rem, 1fr);
  align-items: center;
  column-gap: 0.4rem;
  min-width: 0;
  font-size: var(--text-s);
  line-height: 1.15;
}

li.sailed {
  flex-grow: 4;
}

li:last-child {
  grid-template-columns: auto minmax(0, max-content);
  flex: 0 1 auto;
}

/* The leg to the next night. */
li:not(:last-child)::after {
  content: '';
  grid-area: 1 / 3 / span 2;
  border-top: 2px dashed var(--line);
}

li.sailed:not(:last-child)::after {
  border-top: 2px solid var(--brass);
}

.stop {
  display: grid;
  grid-row: span 2;
  place-items: center;
  width: 2.1rem;
  height: 2.1rem;
  border: 2px solid var(--line);
  border-radius: 50%;
  font: var(--text-l) var(--display);
}

.sailed .stop {
  border-color: var(--brass);
  color: var(--brass);
}

.now .stop {
  border-color: var(--gold);
  background: var(--gold);
  color: var(--ink);
}

b:has(+ :empty) {
  grid-row: span 2;
}

small:empty {
  display: none;
}

.ahead b {
  color: var(--soft);
}
</style>
