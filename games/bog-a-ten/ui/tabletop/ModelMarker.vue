<script setup lang="ts">
import buoy from 'game-icon:life-buoy';
import men from 'game-icon:meeple';
import octopus from 'game-icon:octopus';
import steamer from 'game-icon:paddle-steamer';
import idol from 'game-icon:totem-head';
import { computed } from 'vue';
import { isAboard, isSwimming } from '../../rules/crew';
import { crewAt, type StaticData } from '../../rules/play';
import type { State } from '../../rules/state';
import { speciesOf } from '../../rules/wildlife/fauna';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import { threatsTo } from '../board/threats';
import CreaturePortrait from '../creatures/CreaturePortrait.vue';
import CrewEmblem from '../panels/CrewEmblem.vue';
import { crewColours } from '../model/look';
import { briefCrewNames } from '../model/short-names';

const { view, seat } = defineProps<{ staticData: StaticData; view: State; seat: number; active: boolean }>();
const crew = computed(() => crewAt(view, seat));
</script>

<template>
  <div class="marker lively" :class="{ active }" :style="{ background: crewColours[crew.colour] }">
    <span class="row who">
      <CrewEmblem :colour="crew.colour" />
      <GameIcon
        class="craft"
        :class="{ swimming: isSwimming(crew) }"
        :path="isAboard(crew) ? steamer : isSwimming(crew) ? buoy : men"
      />
      <bdi class="one-line">{{ briefCrewNames(view.crews)[seat] }}</bdi>
      <GameIcon v-if="crew.idol" class="idol" :path="idol" label="holds an idol" />
      <span v-if="crew.place.on === 'stones'">· {{ crew.place.stone }}</span>
    </span>
    <GameIcon v-if="view.bogATen?.victim === seat" class="threat" :path="octopus" label="Bog-A-Ten" />
    <span
      v-for="{ creature, count } in threatsTo(view, crew, seat)"
      :key="creature"
      class="row foes"
      :title="speciesOf(staticData, creature).name"
    >
      <CreaturePortrait class="threat" :picture="speciesOf(staticData, creature).picture" />
      <template v-if="count !== 1">{{ count === null ? '?' : `×${count}` }}</template>
    </span>
  </div>
</template>

<style scoped>
.marker {
  z-index: 1;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.1em 0.3em;
  max-width: 100%;
  border: 0.08em solid var(--ink);
  border-radius: 0.5em;
  padding: 0.12em 0.4em;
  box-shadow: 0 0.12em 0.25em rgb(0 0 0 / 40%);
  color: var(--ink);
  font-weight: 700;
  animation: land 0.3s ease-out;
}

.band > .marker {
  width: 100%;
}

.active {
  outline: 0.18em solid var(--paper);
}

.who {
  gap: 0.25em;
  min-width: 0;
  white-space: nowrap;
}

/* Inland all are on foot. */
.inland .craft {
  display: none;
}

.foes {
  gap: 0.1em;
}

.threat {
  font-size: 1.4em;
}

@keyframes land {
  from {
    scale: 1.25;
  }
}
</style>
