<script setup lang="ts">
import { computed } from 'vue';
import type { BogATen } from '../../rules';
import { gearOf, launchOf } from '../../rules/night/crew-perks';
import { effectOf, traits } from '../../rules/night/gear';
import { openWrecks, wreckReach } from '../../rules/night/spoils';
import { styles } from '../../rules/night/styles';
import { lootName } from '../../rules/night/words';
import { speciesOf } from '../../rules/wildlife/fauna';
import { hauntsOf } from '../../rules/words/habits';
import { measure, some } from '../../rules/words/phrases';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import CrewEmblem from '../panels/CrewEmblem.vue';
import { crewColours } from '../model/look';
import TwistLine from './TwistLine.vue';

/** All that the expedition brings to this game: the twist, the relics, and each crew's men and gear. */
const play = useOpenGame<BogATen>();

const relics = computed(() => {
  const { staticData, view } = play.value;
  const reach = measure(staticData.chart, wreckReach);
  const wrecks = openWrecks(staticData, view).map(
    (wreck) => `Pass within ${reach} of the ${wreck.name} for ${lootName(wreck)}.`,
  );
  const beasts = Object.entries(staticData.fauna.creatures).flatMap(([id, { name, kind, bounty = 0 }]) => {
    if (!kind) return [];
    if (view.slain?.includes(id)) return `The ${name} is dead.`;
    const prize = lootName({ red: bounty, black: bounty });
    return `Kill the ${name}, ${some(speciesOf(staticData, kind))}, for ${prize}. ${hauntsOf(staticData, id).join('. ')}.`;
  });
  return [...new Set(wrecks), ...beasts];
});

/** A phone's own crew comes first. */
const crews = computed(() =>
  play.value.view.crews
    .map((crew, seat) => ({ crew, seat, isOwn: play.value.sees.includes(seat) }))
    .filter(({ crew }) => crew.outfit || crew.style)
    .sort((a, b) => Number(b.isOwn) - Number(a.isOwn)),
);
</script>

<template>
  <div class="stack">
    <TwistLine v-if="play.staticData.night?.twist" :twist="play.staticData.night.twist" :view="play.view" />
    <p v-for="line in relics" :key="line">{{ line }}</p>
    <div class="outfits">
      <section v-for="{ crew, seat } in crews" :key="seat" :style="{ '--crew': crewColours[crew.colour] }">
        <h3>
          <CrewEmblem :colour="crew.colour" /> <bdi>{{ crew.name }}</bdi>
          <template v-if="launchOf(crew)"
            >, in the <bdi>{{ launchOf(crew) }}</bdi></template
          >
        </h3>
        <p v-if="crew.style && crew.player !== 'person'" class="soft">
          {{ styles[crew.style].name }}. {{ styles[crew.style].about }}
        </p>
        <ul v-if="crew.outfit" class="bare-list">
          <li v-for="(man, place) in crew.outfit.men" :key="place">
            <s v-if="crew.outfit.fallen.includes(place)" class="soft">{{ man.name }}, fallen</s>
            <template v-else>
              <b>{{ man.name }}</b>{{ place === 0 ? ', the hero' : '' }}.
              <span v-for="id in man.traits" :key="id" class="soft">{{
                `${traits[id].name}: ${effectOf(traits[id])} `
              }}</span>
            </template>
          </li>
          <li v-for="gear in gearOf(crew)" :key="gear.name">
            {{ gear.name }}. <span class="soft">{{ effectOf(gear) }}</span>
          </li>
        </ul>
      </section>
    </div>
  </div>
</template>

<style scoped>
.stack {
  gap: 0.4rem;
}
.outfits {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
  gap: 0.5rem;
}
section {
  border-left: 0.25em solid var(--crew);
  border-radius: 0.35em;
  padding: 0.3em 0.5em;
  background: var(--raised);
  font-size: 0.9rem;
  overflow-wrap: anywhere;
}
</style>
