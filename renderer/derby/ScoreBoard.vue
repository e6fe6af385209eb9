<script setup lang="ts">
import { computed } from 'vue';
import { type Bout, formOf, of, seats } from '../../rules/derby/bout';
import { scoresOf } from '../../rules/derby/jam';
import { shortName } from '../../rules/derby/words/names';
import ClockFace from '../app/ClockFace.vue';
import JamTracker from './JamTracker.vue';

const { bout } = defineProps<{ bout: Bout }>();

const mostNamed = 2;

const rows = computed(() => {
  const { state } = bout;
  const skaters = state.phase === 'skating' ? (state.jam?.skaters ?? []) : [];
  const named = (indices: number[]) =>
    indices
      .flatMap((index) => skaters[index] ?? [])
      .map((skater) => ({ name: shortName(bout, skater), colour: of(bout.teams, skater.seat).colour }));
  const boxed = [...skaters.entries()].flatMap(([index, skater]) =>
    !skater.onTrack && formOf(state, skater).box ? index : [],
  );
  return {
    Lead: named([state.jam?.lead ?? -1]),
    Box: named(boxed),
    Next: named(state.jam?.order.flat().slice(0, 2) ?? []),
  };
});
</script>

<template>
  <section aria-label="Scoreboard">
    <p
      v-for="seat in seats"
      :key="seat"
      class="row team"
      :style="{ background: of(bout.teams, seat).colour }"
    >
      <span class="one-line">{{ of(bout.teams, seat).short }}</span>
      <b class="push">{{ of(scoresOf(bout.state), seat) }}</b>
    </p>
    <JamTracker :view="bout.state" />
    <ClockFace class="clock" />
    <p v-for="(skaters, label) in rows" :key="label" class="row fact">
      <span class="soft">{{ label }}</span>
      <span class="row names">
        <b
          v-for="({ name, colour }, i) in skaters.slice(0, mostNamed)"
          :key="i"
          class="seat-name one-line"
          :style="{ '--seat': colour }"
          >{{ name }}</b
        >
        <b v-if="skaters.length > mostNamed">+{{ skaters.length - mostNamed }}</b>
        <span v-if="skaters.length === 0" class="soft">–</span>
      </span>
    </p>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.3em;
}
.team {
  border-radius: 0.35em;
  padding: 0 0.5em;
  color: var(--ink);
  font: 1.6em/1.3 var(--display);
}
.team b {
  font: 1.75em/1.15 var(--display);
}
.clock {
  font: 1.6em/1 var(--display);
}
.fact {
  font-size: max(var(--least), min(1.15em, 7cqw));
}
.fact > :first-child {
  flex: 0 0 2.3em;
}
.names {
  gap: 0.4em;
  min-width: 0;
}
[data-contrast='high'] .team {
  box-shadow: inset 0 0 0 0.06em var(--ink);
}
</style>
