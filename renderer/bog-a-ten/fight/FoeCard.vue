<script setup lang="ts">
import skull from 'game-icon:death-skull';
import { computed } from 'vue';
import { capital } from '../../../engine/words';
import { creatures } from '../../../rules/bog-a-ten/creatures';
import type { Foe } from '../../../rules/bog-a-ten/state';
import { isHigh } from '../../../rules/bog-a-ten/values';
import PlayingCard from '../../cards/PlayingCard.vue';
import GameIcon from '../../ui/GameIcon.vue';
import { creatureLooks } from '../look';

const { foe } = defineProps<{ foe: Foe; attacking: boolean }>();
const creature = computed(() => creatures[foe.creature]);
</script>

<template>
  <figure :class="[foe.fate, { attacking }]" :style="{ '--hide': creatureLooks[foe.creature].colour }">
    <span class="portrait">
      <GameIcon class="beast" :path="creatureLooks[foe.creature].picture" />
      <GameIcon v-if="foe.fate === 'killed'" class="skull" :path="skull" label="killed" />
      <b v-else class="hits" title="Its hits. Firepower must beat this to kill it.">{{ creature.hits }}</b>
      <PlayingCard
        v-if="foe.card || attacking"
        class="bite"
        :class="{ deadly: foe.card && isHigh(foe.card) }"
        :card="foe.card"
      />
    </span>
    <figcaption>{{ capital(creature.name) }}</figcaption>
  </figure>
</template>

<style scoped>
figure {
  display: grid;
  justify-items: center;
}
.portrait {
  position: relative;
  display: grid;
  place-items: center;
  width: 1.3em;
  height: 1.3em;
  border: 0.05em solid var(--hide);
  border-radius: 50%;
  background: radial-gradient(var(--paper) 45%, #e2cf9f);
  color: var(--hide);
  font-size: var(--portrait);
}
.beast {
  font-size: 0.95em;
}
.attacking .portrait {
  box-shadow: 0 0 0 0.06em var(--bad);
}
.killed .portrait {
  border-color: var(--line);
  background: var(--raised);
  color: var(--night);
}
.killed .beast {
  rotate: 180deg;
  transition: rotate 0.3s;
}
.hits,
.skull {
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
  font: 0.36em/1.25 var(--display);
  text-align: center;
}
.skull {
  color: var(--good);
  font-size: 0.47em;
}
.bite {
  position: absolute;
  right: -0.7em;
  bottom: 0;
  font-size: 0.25em;
  rotate: 10deg;
}
.deadly {
  outline: 0.2em solid var(--card-red);
}
figcaption {
  font: var(--foe-name) var(--display);
}
</style>
