<script setup lang="ts">
import { type Bout, coachOf, of } from '../../rules/bout';

/** A team's bar on a scoreboard. The home side's is round, and the visitors' is square and striped. */
defineProps<{ bout: Bout; seat: number }>();
</script>

<template>
  <p class="team-score row" :class="{ home: seat === 0 }" :style="{ '--team': of(bout.teams, seat).colour }">
    <span class="one-line" :style="{ '--letters': of(bout.teams, seat).short.length }">{{
      of(bout.teams, seat).short
    }}</span>
    <b>{{ coachOf(bout.state, seat).ledger.score }}</b>
  </p>
</template>

<style scoped>
.team-score {
  justify-content: space-between;
  gap: 0.2em;
  min-width: 0;
  padding: 0.08em 0.08em 0.08em 0.75em;
  background:
    repeating-linear-gradient(-45deg, var(--ink) 0 0.12em, transparent 0 0.27em) 0 0 / 0.5em 100% no-repeat,
    var(--team);
  color: var(--ink);
  font: italic 800 1em/1.1 var(--display);
}
.home {
  border-radius: 2em;
  background: var(--team);
}
span {
  padding-right: 0.15em;
  font-size: clamp(var(--least), 7.5em / var(--letters), 1em);
  text-transform: uppercase;
}
b {
  flex: none;
  min-width: 1.45em;
  border-radius: inherit;
  padding: 0 0.25em 0.05em 0.15em;
  background: var(--night);
  color: var(--text);
  font-size: var(--figures, 1em);
  font-weight: inherit;
  line-height: 1.05;
  text-align: center;
}
[data-contrast='high'] .team-score {
  box-shadow: inset 0 0 0 0.05em var(--ink);
}
</style>
