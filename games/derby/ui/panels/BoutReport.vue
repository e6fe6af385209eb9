<script setup lang="ts">
import { count } from '../../../../engine/words';
import type { Story } from '../../../../protocol/replay';
import type { Derby } from '../../rules';
import { coachOf, of, seats } from '../../rules/bout';
import { presetOf } from '../../rules/presets';
import { fullName } from '../../rules/words/names';
import LineChart from '../../../../renderer/kit/widgets/LineChart.vue';
import { boxScoreOf } from '../model/box-score';
import { jamHeading, jamName } from '../model/jam-name';

const { story } = defineProps<{ story: Story<Derby> }>();
const { staticData } = story.game;
const { results } = story.view;
const bout = { ...staticData, state: story.view };
const events = story.lines.flatMap((line) => line.events);
const paces = events.filter((event) => event.type === 'pace');
const fouls = events.filter((event) => event.type === 'foul');
const { fullBlocks } = presetOf(staticData);
const headings = ['Jams', 'Points', 'Stops', ...(fullBlocks ? ['Fouls', 'Penalties'] : [])];

const teams = seats.map((seat) => {
  const { name, short, colour } = of(staticData.teams, seat);
  const { score } = coachOf(story.view, seat).ledger;
  const points = results.map((result) => of(result.points, seat));
  let total = 0;
  const totals = points.map((each) => (total += each));
  // An umpire may have set the score, which belongs to no jam.
  if (story.outcome && totals.length > 0) totals[totals.length - 1] = score;
  const skaters = boxScoreOf(story.view, seat).map((skater) => ({
    ...skater,
    fouls: fouls.filter((foul) => foul.seat === seat && foul.member === skater.member).length,
  }));
  const pacesWon = paces.filter((pace) => pace.seat === seat).length;
  return { name, short, colour, score, points, totals, skaters, pacesWon };
});
</script>

<template>
  <table>
    <thead>
      <tr>
        <th>Team</th>
        <th class="number">Score</th>
        <th v-for="jam in results.length" :key="jam" class="number">
          {{ jam === 1 ? jamName(bout, jam) : jamHeading(bout, jam) }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ short, score, points }, seat) in teams" :key="seat">
        <th scope="row">{{ short }}</th>
        <th class="number">{{ score }}</th>
        <td v-for="(each, jam) in points" :key="jam" class="number">{{ each }}</td>
      </tr>
    </tbody>
  </table>
  <figure v-if="results.length">
    <LineChart
      label="The score after each jam"
      unit="Jam"
      :steps="results.length"
      :step-name="(jam) => jamHeading(bout, jam)"
      :lines="teams.map(({ short, colour, totals }) => ({ name: short, colour, totals }))"
    />
    <figcaption>The score after each jam.</figcaption>
  </figure>
  <section v-if="teams.some(({ skaters }) => skaters.length)">
    <h2>Box score</h2>
    <table v-for="({ name, colour, skaters, pacesWon }, seat) in teams" :key="seat">
      <caption>
        <span class="swatch" :style="{ background: colour }" /><bdi>{{ name }}</bdi
        ><template v-if="paces.length"
          >, who won the pace in {{ pacesWon }} of {{ count(paces.length, 'round') }}</template
        >
      </caption>
      <thead>
        <tr>
          <th :style="{ width: '40%' }">Skater</th>
          <th v-for="each in headings" :key="each" class="number">
            {{ each }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(skater, i) in skaters" :key="i">
          <td>{{ fullName(staticData, skater) }}</td>
          <td class="number">{{ skater.jams }}</td>
          <td class="number">{{ skater.points }}</td>
          <td class="number">{{ skater.hits }} of {{ skater.blocks }}</td>
          <template v-if="fullBlocks"
            ><td class="number">{{ skater.fouls }}</td>
            <td class="number">{{ skater.penalties }}</td></template
          >
        </tr>
      </tbody>
    </table>
  </section>
</template>
