<script setup lang="ts">
import skull from 'game-icon:death-skull';
import flight from 'game-icon:run';
import { computed } from 'vue';
import { capital } from '../../../../engine/words';
import { biteOf } from '../../rules/turn/combat';
import type { Crew, Foe } from '../../rules/state';
import type { Species } from '../../rules/wildlife/fauna';
import PlayingCard from '../../../../renderer/kit/cards/PlayingCard.vue';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import CreaturePortrait from '../creatures/CreaturePortrait.vue';

/** With a `number`, it stands for so many of its kind. */
const { foe, species, crew } = defineProps<{
  foe: Foe;
  species: Species;
  crew: Crew;
  attacking: boolean;
  number?: number;
}>();
const dead = computed(() => foe.fate === 'killed' || foe.fate === 'dying');
const deadly = computed(() => foe.card && biteOf(species, foe.card, crew).kills);
</script>

<template>
  <figure :class="[foe.fate, { attacking, group: number }]" :title="capital(species.name)">
    <CreaturePortrait class="likeness" :picture="species.picture">
      <GameIcon v-if="dead" class="fate" :path="skull" label="killed" />
      <GameIcon v-else-if="foe.fate === 'driven-off'" class="fate" :path="flight" label="driven off" />
      <b v-else class="hits" title="Its hits. Firepower must beat this to kill it.">{{ species.hits }}</b>
      <PlayingCard v-if="foe.card || attacking" class="bite" :class="{ deadly }" :card="foe.card" />
    </CreaturePortrait>
    <figcaption>
      <b v-if="number">×{{ number }}</b
      ><span class="one-line">{{ capital(species.name) }}</span>
    </figcaption>
  </figure>
</template>

<style scoped>
figure {
  display: grid;
  justify-items: center;
}

.likeness {
  font-size: var(--portrait);
}

.attacking .likeness {
  box-shadow: 0 0 0 0.06em var(--bad);
}

:is(.killed, .driven-off) .likeness {
  border-color: var(--line);
  background: var(--raised);
  color: var(--night);
}

.killed :deep(.beast) {
  rotate: 180deg;
  transition: rotate 0.3s;
}

.driven-off :deep(.beast) {
  scale: -1 1;
  transition: scale 0.3s;
}

.hits,
.fate {
  position: absolute;
  top: -0.15rem;
  left: -0.35rem;
}

.hits {
  min-width: 1.5em;
  border: 0.08em solid var(--paper);
  border-radius: 1em;
  padding: 0 0.2em;
  background: var(--hide);
  color: var(--paper);
  font: max(var(--least), 0.36em) / 1.25 var(--display);
  text-align: center;
}

.fate {
  border-radius: 50%;
  background: var(--night);
  color: var(--good);
  font-size: 0.47em;
}

.bite {
  position: absolute;
  right: -0.7em;
  bottom: 0;
  font-size: max(var(--least) / 1.29, 0.25em);
  rotate: 10deg;
}

.deadly {
  outline: 0.2em solid var(--card-red);
}

figcaption {
  display: var(--foe-caption, grid);
  max-width: var(--foe-width, 10em);
  font: var(--foe-name) var(--display);
}

.group {
  --foe-width: 5.3em;
  display: flex;
  align-items: center;
  gap: 0.9em;
  padding-left: 0.3em;
}

.group figcaption {
  line-height: 1.15;
}

/* The room's lettering is large for the picture, so the badges stand further out. */
.for-the-room .hits {
  left: -0.5em;
  line-height: 1.1;
}

.for-the-room .bite {
  right: -0.9em;
}

[data-contrast='high'] :is(.killed, .driven-off) .likeness {
  color: #777;
}
</style>
