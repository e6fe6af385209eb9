<script setup lang="ts">
import type { Story } from '../../../../protocol/replay';
import type { BogATen } from '../../rules';
import { isChart } from '../../rules/chart/chart';
import { crewColours } from '../model/look';
import GameStory from './GameStory.vue';
import TrackMap from './TrackMap.vue';

const { story } = defineProps<{ story: Story<BogATen> }>();
const { chart } = story.game.staticData;
const events = story.lines.flatMap((line) => line.events);

const fates: Record<string, string | undefined> = {
  escaped: 'Escaped with an idol',
  retired: 'Retired',
  eliminated: 'Eliminated',
};

const rows = story.view.crews
  .map((crew, seat) => ({
    crew,
    place: story.outcome?.places[seat] ?? 0,
    fate: fates[crew.status] ?? (crew.idol ? 'Holds an idol' : 'In the lagoon'),
    kills: events.filter((each) => each.type === 'fired' && each.seat === seat && each.outcome === 'killed'),
  }))
  .sort((a, b) => a.place - b.place);
</script>

<template>
  <table>
    <thead>
      <tr>
        <th v-if="story.outcome" class="number" :style="{ width: 0 }" aria-label="Place" />
        <th>Crew</th>
        <th v-for="name in ['Men', 'Launch', 'Stones', 'Kills']" :key="name" class="number">
          {{ name }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ crew, place, fate, kills }, i) in rows" :key="i">
        <td v-if="story.outcome" class="number">{{ place }}</td>
        <th scope="row">
          <span class="swatch" :style="{ background: crewColours[crew.colour] }" /><bdi>{{ crew.name }}</bdi>
          <small class="soft">{{ fate }}</small>
        </th>
        <td class="number">{{ crew.men }}</td>
        <td class="number">{{ crew.integrity || 'Lost' }}</td>
        <td class="number">{{ crew.stonesPassed }}</td>
        <td class="number">{{ kills.length }}</td>
      </tr>
    </tbody>
  </table>
  <section v-if="story.outcome && story.epilogue">
    <h2>The race</h2>
    <GameStory
      :static-data="story.game.staticData"
      :view="story.view"
      :outcome="story.outcome"
      :epilogue="story.epilogue"
    />
  </section>
  <section v-if="isChart(chart)">
    <h2>{{ chart.name }}</h2>
    <figure>
      <TrackMap :chart="chart" :view="story.view" :events="events" />
      <figcaption>Each crew’s track, dotted where it swam. A cross marks a sinking.</figcaption>
    </figure>
  </section>
</template>
