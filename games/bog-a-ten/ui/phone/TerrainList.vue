<script setup lang="ts">
import { computed } from 'vue';
import type { BogATen } from '../../rules';
import type { Place } from '../../rules/state';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import { paint } from '../model/look';
import ModelMarker from '../tabletop/ModelMarker.vue';

/** A game with no map, on a narrow screen: the terrains from the top down, each with its crews. */
const play = useOpenGame<BogATen>();

const terrains = computed(() => {
  const { view, staticData } = play.value;
  const terrain = (name: string, background: string, dark: boolean, holds: (place: Place) => boolean) => ({
    name,
    style: { background, color: dark ? 'var(--text)' : 'var(--ink)' },
    seats: view.crews.flatMap(({ status, place }, seat) =>
      ['playing', 'escaped'].includes(status) && holds(place) ? seat : [],
    ),
  });
  const islands = staticData.chart.islands.map(({ name }, island) =>
    terrain(name, paint.jungle[0], true, (place) => place.on === 'island' && place.island === island),
  );
  return [
    terrain('Temple', paint.rock, true, ({ on }) => on === 'stones'),
    ...islands.filter(({ seats }) => seats.length > 0),
    terrain('Beaches', paint.sand, false, ({ on }) => on === 'beach'),
    terrain('Shallows', paint.shallows, false, ({ on }) => on === 'shallows'),
    terrain('Deep water', paint.deep[0], true, ({ on }) => on === 'deep'),
  ];
});
</script>

<template>
  <div class="terrains" role="group" aria-label="The crews by terrain">
    <section v-for="({ name, style, seats }, i) in terrains" :key="i" :aria-label="name" :style="style">
      <h3 class="one-line">{{ name }}</h3>
      <ModelMarker
        v-for="seat in seats"
        :key="seat"
        :static-data="play.staticData"
        :view="play.view"
        :seat="seat"
        :active="play.sees.includes(seat)"
      />
    </section>
  </div>
</template>

<style scoped>
.terrains {
  position: absolute;
  inset: 0;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  overflow-y: auto;
  isolation: isolate;
}

section {
  display: flex;
  flex-wrap: wrap;
  align-content: center;
  align-items: center;
  gap: 0.3rem;
  padding: 0.3rem 0.6rem;
}

h3 {
  min-width: 5.5rem;
  font-size: 1.05rem;
}
</style>
