<script setup lang="ts">
import jester from 'game-icon:jester-hat';
import glass from 'game-icon:magnifying-glass';
import steamer from 'game-icon:paddle-steamer';
import robot from 'game-icon:robot-antennas';
import idol from 'game-icon:totem-head';
import { computed } from 'vue';
import { count } from '../../../../engine/words';
import type { BogATen } from '../../rules';
import { islandName } from '../../rules/chart/chart';
import { isSwimming, soundLaunch } from '../../rules/crew';
import type { StaticData } from '../../rules/play';
import { searchesLeft } from '../../rules/turn/search';
import type { Crew } from '../../rules/state';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import CrewEmblem from './CrewEmblem.vue';
import CrewMen from './CrewMen.vue';
import { crewColours } from '../model/look';
import { briefCrewNames } from '../model/short-names';

const { crew, staticData } = defineProps<{ crew: Crew; staticData: StaticData; active: boolean }>();

const play = useOpenGame<BogATen>();
const name = computed(() => {
  const { crews } = play.value.view;
  return briefCrewNames(crews)[crews.findIndex((each) => each.name === crew.name)] ?? crew.name;
});

const absences = {
  restarting: 'Starts next turn',
  'sitting-out': 'Sitting out',
  retired: 'Retired',
  eliminated: 'Eliminated',
  escaped: 'Escaped!',
};

const where = computed(() => {
  const { status, place } = crew;
  if (status !== 'playing') return absences[status];
  if (place.on === 'stones') return `Stone ${place.stone}`;
  if (place.on === 'island') return islandName(staticData.chart, place.island);
  return isSwimming(crew) ? 'Swimming' : { deep: 'Deep', shallows: 'Shallows', beach: 'Beach' }[place.on];
});
const searches = computed(() => searchesLeft(staticData.options, crew));

/** A figure with a picture is read out as these words. */
const described = (words: string, title = words) => ({ role: 'img', 'aria-label': words, title });
</script>

<template>
  <span
    class="crew"
    :class="{ active, away: !['playing', 'escaped'].includes(crew.status) }"
    :style="{ '--crew': crewColours[crew.colour] }"
  >
    <span class="line" :class="{ laden: crew.idol || crew.jokers.length > 0 }">
      <b class="number"><CrewEmblem :colour="crew.colour" />{{ crew.mark + 1 }}</b>
      <bdi class="name one-line" :title="crew.name">{{ name }}</bdi>
      <GameIcon v-if="crew.player !== 'person'" class="soft" :path="robot" label="bot" />
      <GameIcon v-if="crew.idol" class="idol" :path="idol" label="holds an idol" />
      <b v-if="crew.jokers.length" class="jokers" v-bind="described(count(crew.jokers.length, 'joker'))"
        ><GameIcon :path="jester" />{{ crew.jokers.length > 1 ? crew.jokers.length : '' }}</b
      >
      <span class="where push soft" :class="{ plain: crew.status === 'playing' }"
        ><span class="one-line">{{ where }}</span></span
      >
    </span>
    <span class="line spread bold">
      <CrewMen :crew="crew" />
      <span
        class="launch"
        :class="{ low: crew.integrity <= soundLaunch / 3, lost: crew.integrity === 0 }"
        :style="{ '--share': crew.integrity / soundLaunch }"
        v-bind="described(`integrity ${crew.integrity}`, `The launch's integrity`)"
      >
        <GameIcon :path="steamer" /> {{ crew.integrity }}
      </span>
      <span class="tokens">
        <b
          v-for="(held, colour) in crew.tokens"
          :key="colour"
          :class="[colour, { lost: held === 0 }]"
          v-bind="described(count(held, `${colour} token`))"
        >
          {{ held }}
        </b>
      </span>
      <span
        :class="{ lost: searches === 0 }"
        v-bind="described(`${count(searches, 'search', 'searches')} left`, 'Searches left')"
      >
        <GameIcon :path="glass" />{{ searches }}
      </span>
    </span>
  </span>
</template>

<style scoped>
.crew {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: space-evenly;
  gap: var(--crew-gap, 0.2em);
  width: 100%;
  border-left: 0.25em solid var(--crew);
  border-radius: 0.35em;
  padding: var(--crew-padding, 0.3em) 0.45em;
  background: var(--panel);
  line-height: 1.2;
  text-align: left;
}
.active {
  background: color-mix(in srgb, var(--crew) 20%, var(--panel));
  box-shadow: 0 0 0 0.09em var(--crew);
}
.away {
  border-left-style: dotted;
  background: var(--night);
  color: var(--soft);
}
.line {
  display: flex;
  align-items: center;
  gap: 0.3em;
  white-space: nowrap;
}
.number {
  display: flex;
  flex: none;
  align-items: center;
  padding: 0 0.45em 0 0.08em;
  /* A swallow-tailed flag. */
  clip-path: polygon(0 0, 100% 0, calc(100% - 0.3em) 50%, 100% 100%, 0 100%);
  background: var(--crew);
  color: var(--ink);
  font-size: max(var(--least), 0.9em);
  text-align: center;
}
.name {
  font: 1.1em/1.2 var(--display);
}
.where {
  display: flex;
  flex: 0 0 auto;
  justify-content: end;
  max-width: 45%;
  font-size: max(var(--least), 0.9em);
}
/* The board shows where a crew is, so in a narrow panel its whereabouts give way to its name. */
.table-screen .plain,
.laden .plain {
  flex: 1 1 0;
  max-width: none;
  container: whereabouts / inline-size;
}
@container whereabouts (width < 4em) {
  .one-line {
    display: none;
  }
}
.table-screen .away .where {
  max-width: 55%;
}
.table-screen .away :is(.idol, .jokers) {
  display: none;
}
.idol {
  color: var(--brass);
  font-size: 1.25em;
}
.jokers {
  display: flex;
  flex: none;
  align-items: center;
  border-radius: 0.25em;
  padding: 0 0.15em;
  background: var(--joker);
  color: var(--ink);
  font-size: max(var(--least), 0.85em);
}

.lost {
  color: var(--soft);
  font-weight: 500;
}
.lost > svg {
  opacity: var(--faded);
}
.launch {
  --bar: var(--sound);
  flex: 1;
  max-width: 6em;
  border-radius: 0.3em;
  padding: 0 0.25em;
  background: linear-gradient(90deg, var(--bar) calc(var(--share) * 100%), var(--night) 0);
}
.low {
  --bar: var(--alarm);
}
.tokens {
  display: flex;
  gap: 0.15em;
}
.tokens b {
  min-width: 1.3em;
  border: 0.06em solid var(--paper);
  color: var(--paper);
  text-align: center;
}
.red {
  border-radius: 1em;
  background: var(--card-red);
}
.tokens .lost {
  border: 0.06em dashed var(--line);
  background: none;
  color: var(--soft);
}
.black {
  border-radius: 0.2em;
  background: #000;
}

[data-contrast='high'] .crew {
  border-left-width: 0.4em;
  padding-inline: 0.3em;
  box-shadow: 0 0 0 0.06em var(--ink);
}
[data-contrast='high'] .active {
  background: color-mix(in srgb, var(--crew) 55%, var(--panel));
  box-shadow: 0 0 0 0.18em var(--ink);
}
[data-contrast='high'] .line :is(.launch, .jokers) {
  box-shadow: 0 0 0 0.05em var(--ink);
}
</style>
