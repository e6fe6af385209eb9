<script setup lang="ts">
import king from 'game-icon:meeple-king';
import man from 'game-icon:meeple';
import { computed } from 'vue';
import { count, listed } from '../../../../engine/words';
import { isVeteran } from '../../rules/turn/combat';
import { fullCrew, retainersOf } from '../../rules/crew';
import { manAt } from '../../rules/night/men';
import type { Crew } from '../../rules/state';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';

const { crew } = defineProps<{ crew: Crew }>();

/** The hero, and then each retainer. */
const men = computed(() =>
  Array.from({ length: fullCrew }, (_, n) => {
    if (n === 0) return crew.men === 0 ? 'dead' : crew.hero;
    if (n > retainersOf(crew)) return 'dead';
    return crew.wounded && n === retainersOf(crew) ? 'wounded' : 'fit';
  }),
);

const label = computed(() => {
  const notes = [
    crew.hero !== 'fit' && crew.men > 0 && `hero ${crew.hero}`,
    crew.wounded && 'a retainer wounded',
    crew.veterans && count(crew.veterans, 'veteran'),
    listed(men.value.flatMap((health, n) => (health === 'dead' ? [] : (manAt(crew, n)?.name ?? [])))),
  ];
  return [count(crew.men, 'man', 'men'), ...notes].filter(Boolean).join(', ');
});
</script>

<template>
  <span class="crew-men" role="img" :aria-label="label" :title="label">
    <span v-for="(health, n) in men" :key="n" :class="[health, { veteran: isVeteran(crew, n) }]"
      ><GameIcon :path="n === 0 ? king : man"
    /></span>
  </span>
</template>

<style scoped>
.crew-men {
  display: flex;
  align-items: end;
  color: var(--crew);
}

.crew-men > span {
  position: relative;
  display: flex;
}

.crew-men > :first-child {
  font-size: 1.25em;
}

.dead {
  opacity: 0.3;
}

/* A medal. */
.veteran::before {
  position: absolute;
  inset: 42% 34% 26%;
  border: 0.04em solid var(--ink);
  border-radius: 50%;
  background: var(--gold);
  content: '';
}

/* A bandage. */
.wounded::after {
  position: absolute;
  inset: 40% -0.02em auto;
  height: 0.28em;
  border: 0.04em solid var(--ink);
  background: linear-gradient(90deg, #fff 35%, var(--card-red) 0 65%, #fff 0);
  content: '';
  rotate: -35deg;
}

[data-contrast='high'] .crew-men {
  color: var(--ink);
}
</style>
