<script setup lang="ts">
import { computed } from 'vue';
import { of, seats, type StaticData } from '../../rules/bout';
import type { Billing } from '../../rules/career/billing';
import { rivalryInWords } from '../../rules/career/matters';
import { coachInWords } from '../../rules/career/styles';
import BoardPanel from '../../../../renderer/kit/board/BoardPanel.vue';
import { briefTeamName } from '../model/short-names';

/** What a career's bout is about, for the room to read while the first line-ups are chosen. */
const { bout, career } = defineProps<{ bout: StaticData; career: Billing }>();

function starOf(seat: number): string | undefined {
  const [best] = [...of(career.sides, seat).skaters.entries()].sort(([, a], [, b]) => b.points - a.points);
  if (!best || best[1].points === 0) return undefined;
  return `Top scorer: ${of(bout.teams, seat).skaters[best[0]]?.name}, ${best[1].points}`;
}

const sides = computed(() =>
  seats.map((seat) => {
    const { style, target, scouted } = of(career.sides, seat);
    const lines = [
      style && coachInWords(style),
      target && `Must ${target}`,
      starOf(seat),
      scouted && 'Have scouted tonight’s rivals',
    ];
    return {
      name: briefTeamName(bout.teams, seat),
      colour: of(bout.teams, seat).colour,
      lines: lines.filter(Boolean),
    };
  }),
);
const rivalry = computed(() => rivalryInWords([bout.teams[0].short, bout.teams[1].short], career.meetings));
</script>

<template>
  <BoardPanel at="middle" class="poster" aria-label="Tonight">
    <p class="soft all-columns billing">
      Season {{ career.season }}{{ bout.options.stakes === 'final' ? ' · The final' : '' }}
    </p>
    <template v-for="({ name, colour, lines }, seat) in sides" :key="seat">
      <b v-if="seat === 1" class="soft versus">v</b>
      <div>
        <h2 class="seat-name one-line" :style="{ '--seat': colour }">{{ name }}</h2>
        <p v-for="(line, i) in lines" :key="i">{{ line }}</p>
      </div>
    </template>
    <p class="tone-big all-columns rivalry">{{ rivalry ?? 'These two have never met.' }}</p>
  </BoardPanel>
</template>

<style scoped>
.poster {
  --wide: 34;
  --high: 18;
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
  gap: 0.3em 0.6em;
  width: 32em;
  font-family: var(--display);
  line-height: 1.15;
  text-align: center;
}
.billing {
  letter-spacing: 0.12em;
  text-transform: uppercase;
}
h2,
.versus {
  font: italic 800 2.2em/1.1 var(--display);
}
h2 {
  text-transform: uppercase;
}
.rivalry {
  border-top: 0.08em solid var(--brass);
  padding-top: 0.3em;
  font-size: 1.15em;
  text-wrap: balance;
}
</style>
