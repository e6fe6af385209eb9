<script setup lang="ts">
import { ordinal } from '../../../../engine/words';
import { computed } from 'vue';
import type { BogATen } from '../../rules';
import { islandName } from '../../rules/chart/chart';
import { isSwimming } from '../../rules/crew';
import { launchOf } from '../../rules/night/crew-perks';
import { manAt } from '../../rules/night/men';
import type { StaticData } from '../../rules/play';
import { raceOf } from '../../rules/race';
import type { Crew } from '../../rules/state';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import AwaitedMark from './AwaitedMark.vue';
import CrewBadges from './CrewBadges.vue';
import CrewEmblem from './CrewEmblem.vue';
import CrewHoldings from './CrewHoldings.vue';
import { crewColours } from '../model/look';
import { pursuitOf } from '../model/pursuit';
import { briefCrewNames } from '../model/short-names';

const { crew, staticData } = defineProps<{ crew: Crew; staticData: StaticData; active: boolean }>();

const play = useOpenGame<BogATen>();
const seat = computed(() => play.value.view.crews.findLastIndex((each) => each.name === crew.name));
const name = computed(() => briefCrewNames(play.value.view.crews)[seat.value] ?? crew.name);

/** "2nd, 9 to go". */
const standing = computed(() => {
  const { view, outcome } = play.value;
  const running = raceOf(staticData, view)[seat.value];
  if (!running || outcome || crew.status !== 'playing') return null;
  return `${view.crews.length > 1 ? `${ordinal(running.place)}, ` : ''}${running.turns} to go`;
});

/** B57, B58: its launch, and its hero or whoever leads it now. There is room for that unless the table is full. */
const named = computed(() => {
  if (play.value.view.crews.length > 6) return '';
  const [launch, leader] = [launchOf(crew), manAt(crew, Number(crew.hero === 'dead'))?.name];
  return [leader, launch && `the ${launch}`].filter(Boolean).join(', of ');
});

const where = computed(() => {
  const { status, place } = crew;
  if (status !== 'playing') return pursuitOf(staticData, play.value.view, crew);
  if (place.on === 'stones') return `Stone ${place.stone}`;
  if (place.on === 'island') return islandName(staticData.chart, place.island);
  return isSwimming(crew) ? 'Swimming' : { deep: 'Deep', shallows: 'Shallows', beach: 'Beach' }[place.on];
});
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
      <CrewBadges :crew="crew" />
      <span class="where push soft" :class="{ plain: crew.status === 'playing' }"
        ><span class="one-line">{{ where }}</span></span
      >
    </span>
    <span v-if="named" class="named one-line soft" :title="named">{{ named }}</span>
    <span v-if="standing" class="line race soft">
      <AwaitedMark :seat="seat" />
      <span class="one-line">{{ pursuitOf(staticData, play.view, crew) }}</span>
      <b class="push" title="Its place, and the turns that it needs to escape if all goes well">{{
        standing
      }}</b>
    </span>
    <CrewHoldings :crew="crew" :static-data="staticData" />
  </span>
</template>

<style scoped>
.crew {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: space-evenly;
  gap: var(--crew-gap, 0.1em);
  width: 100%;
  border-left: 0.25em solid var(--crew);
  border-radius: 0.35em;
  padding: var(--crew-padding, 0.2em) 0.45em;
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
.named {
  font-size: max(var(--least), 0.8em);
  font-style: italic;
  line-height: 1.15;
}
.race {
  font-size: max(var(--least), 0.85em);
  line-height: 1;
}
.race .one-line {
  margin-block: -0.15em;
  line-height: 1.3;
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
[data-contrast='high'] .crew {
  border-left-width: 0.4em;
  padding-inline: 0.3em;
  box-shadow: 0 0 0 0.06em var(--ink);
}
[data-contrast='high'] .active {
  background: color-mix(in srgb, var(--crew) 55%, var(--panel));
  box-shadow: 0 0 0 0.18em var(--ink);
}
</style>
