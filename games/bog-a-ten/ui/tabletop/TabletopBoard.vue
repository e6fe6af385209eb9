<script setup lang="ts">
import pyramid from 'game-icon:mayan-pyramid';
import palm from 'game-icon:palm-tree';
import plesiosaur from 'game-icon:plesiosaurus';
import fin from 'game-icon:shark-fin';
import crab from 'game-icon:sad-crab';
import { computed } from 'vue';
import type { StaticData } from '../../rules/play';
import type { Place, State } from '../../rules/state';
import { idolStone, lastStone } from '../../rules/turn/temple';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import { isOnBoard } from '../board/layout';
import { paint } from '../model/look';
import ModelMarker from './ModelMarker.vue';

/** A game with no map: the lagoon in section, from deep water up to the islands, with each crew on its terrain. */
const { staticData, view, active } = defineProps<{
  staticData: StaticData;
  view: State;
  active?: number | null;
}>();
const emit = defineEmits<{ pick: [place: Place] }>();

const markersOn = (test: (place: Place) => boolean) =>
  view.crews.flatMap((crew, seat) =>
    isOnBoard(crew) && test(crew.place) ? { staticData, view, seat, active: seat === active } : [],
  );

const bands = [
  { name: 'Deep water', place: { on: 'deep' }, icon: plesiosaur },
  { name: 'Shallows', place: { on: 'shallows' }, icon: fin },
  { name: 'Beaches', place: { on: 'beach', beach: 0 }, icon: crab },
] as const;

const islands = computed(() =>
  staticData.chart.islands.map(({ name }, island) => ({
    name,
    markers: markersOn((place) => place.on === 'island' && place.island === island),
  })),
);

/** As markers crowd inland they shrink, and then go two abreast, so that every island stays on the board. */
const crowding = computed(() => {
  const counts = islands.value.map(({ markers }) => markers.length);
  const rows = counts.flatMap((count, i) => (i % 2 ? [] : [Math.max(count, counts[i + 1] ?? 0)]));
  // In ems: the height that the headings leave, over what the markers would take.
  const sizeAt = (abreast: number) =>
    (19.5 - 2.9 * rows.length) /
    [...rows, markersOn(({ on }) => on === 'stones').length].reduce(
      (sum, count) => sum + 2 * Math.ceil(count / abreast),
      0,
    );
  return sizeAt(1) >= 0.7
    ? { '--marker': `${Math.min(1, sizeAt(1))}em`, '--marker-width': '100%' }
    : { '--marker': `${Math.min(0.75, sizeAt(2))}em`, '--marker-width': '48%' };
});
const isOn = (stone: number) =>
  markersOn((place) => place.on === 'stones' && place.stone === stone).length > 0;
const colours = {
  ...{ '--deep-from': paint.deep[1], '--deep-to': paint.deep[0], '--shallows': paint.shallows },
  ...{
    '--sand': paint.sand,
    '--jungle': paint.jungle[1],
    '--undergrowth': paint.undergrowth,
    '--stone': paint.stone,
  },
};
</script>

<template>
  <div class="tabletop" role="group" aria-label="The crews by terrain" :style="colours">
    <div class="terrains" :class="{ crowded: view.crews.length > 4 }">
      <section
        v-for="{ name, place, icon } in bands"
        :key="name"
        class="band"
        :class="place.on"
        :aria-label="name"
        @click="emit('pick', place)"
      >
        <GameIcon class="emblem" :path="icon" />
        <h3>{{ name }}</h3>
        <ModelMarker
          v-for="marker in markersOn(({ on }) => on === place.on)"
          :key="marker.seat"
          v-bind="marker"
        />
      </section>
      <div class="inland" :style="crowding">
        <section
          class="temple all-columns"
          aria-label="Temple"
          @click="emit('pick', { on: 'stones', stone: 1, passed: 1 })"
        >
          <GameIcon class="emblem" :path="pyramid" />
          <h3>Temple</h3>
          <div class="stones">
            <b
              v-for="stone in lastStone"
              :key="stone"
              :class="{ idol: stone === idolStone, taken: isOn(stone) }"
              @click.stop="emit('pick', { on: 'stones', stone, passed: stone })"
              >{{ stone }}</b
            >
          </div>
          <ModelMarker
            v-for="marker in markersOn(({ on }) => on === 'stones')"
            :key="marker.seat"
            v-bind="marker"
          />
        </section>
        <section
          v-for="({ name, markers }, island) in islands"
          :key="island"
          :aria-label="name"
          @click="emit('pick', { on: 'island', island })"
        >
          <GameIcon class="emblem" :path="palm" />
          <h3 class="one-line">{{ name }}</h3>
          <ModelMarker v-for="marker in markers" :key="marker.seat" v-bind="marker" />
        </section>
      </div>
    </div>
  </div>
</template>

<style scoped>
.tabletop {
  height: 100%;
  container-type: size;
  isolation: isolate;
}

.terrains {
  display: grid;
  grid-template: minmax(0, 1fr) / repeat(3, minmax(0, 1fr)) minmax(0, 2.1fr);
  height: 100%;
  overflow: hidden;
  background:
    radial-gradient(#b89a5a 0.05em, transparent 0.07em) 0 0 / 0.55em 0.45em,
    var(--sand);
  color: var(--paper);
  font-size: min(2.2cqw, 4cqh);
}

section {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  align-content: start;
  gap: 0.3em;
  min-width: 0;
  padding: 0.4em;
}

h3 {
  z-index: 1;
  width: 100%;
  font-size: 1.1em;
}

.band {
  padding: 0.6em 0.7em 0.4em 0.5em;
}

.emblem {
  position: absolute;
  right: 0.12em;
  bottom: 0.08em;
  font-size: 3em;
  opacity: 0.22;
}

.band .emblem {
  right: 12%;
  bottom: 8%;
  font-size: 6.5em;
  opacity: 0.14;
}

.deep {
  z-index: 2;
  --swell: radial-gradient(
      circle at 50% 0,
      transparent 0.62em,
      rgb(255 255 255 / 10%) 0.66em 0.72em,
      transparent 0.76em
    )
    0 0 / 1.4em 1.6em;
  background: var(--swell), linear-gradient(90deg, var(--deep-from), var(--deep-to));
}

.shallows {
  z-index: 1;
  background:
    repeating-linear-gradient(transparent 0 0.45em, rgb(255 255 255 / 16%) 0 0.52em), var(--shallows);
  color: var(--ink);
}

.shallows,
.beach {
  padding: 0.6em 0.3em 0.4em 0.9em;
}

.beach {
  color: var(--ink);
}

/* The scalloped edge of a wave. */
:is(.deep, .shallows)::after {
  position: absolute;
  inset: 0 -0.6em 0 auto;
  width: 0.65em;
  background: radial-gradient(
      ellipse 0.62em 1.6em at 0 50%,
      var(--edge) 78%,
      var(--foam) 80% 97%,
      transparent
    )
    0 0 / 100% 2.6em;
  content: '';
}

.deep::after {
  --edge: var(--deep-to);
  --foam: #6cc6cb;
}

.shallows::after {
  --edge: var(--shallows);
  --foam: #fff;
}

.inland {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.4em;
  padding: 0.4em;
}

.inland section {
  gap: calc(0.3 * var(--marker));
  border: 0.12em solid var(--undergrowth);
  border-radius: 1em 0.7em 1.3em 0.8em;
  background:
    radial-gradient(circle at 50% 100%, transparent 0.4em, rgb(0 0 0 / 13%) 0.44em 0.52em, transparent 0.56em)
      0 0 / 1em 0.8em,
    radial-gradient(at 40% 30%, var(--jungle), var(--undergrowth));
}

.inland .marker {
  flex-wrap: nowrap;
  max-width: var(--marker-width);
  font-size: var(--marker);
}

/* An idol must not take the room of its crew's name. */
.inland .marker:has(.idol) {
  max-width: min(100%, var(--marker-width) + 1.3em);
}

.stones {
  z-index: 1;
  display: flex;
  justify-content: space-between;
  width: 100%;
}

.stones b {
  width: 1.5em;
  border-radius: 50%;
  background: var(--stone);
  color: var(--ink);
  font: 1em/1.5 var(--display);
  text-align: center;
}

.stones .idol {
  background: var(--gold);
}

.taken {
  outline: 0.14em solid var(--paper);
  outline-offset: 0.08em;
}
</style>
<style scoped src="./for-the-room.css" />
