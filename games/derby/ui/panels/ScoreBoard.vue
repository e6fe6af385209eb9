<script setup lang="ts">
import { computed } from 'vue';
import { type Bout, formOf, of, seats } from '../../rules/bout';
import { presetOf } from '../../rules/presets';
import { roundsInJam } from '../../rules/setup';
import { shortName } from '../../rules/words/names';
import ClockFace from '../../../../renderer/kit/game/ClockFace.vue';
import { jamName, periodName } from '../model/jam-name';
import FormationLine from './FormationLine.vue';
import JammerStrip from './JammerStrip.vue';
import TeamMark from './TeamMark.vue';
import TeamScore from './TeamScore.vue';

const { bout } = defineProps<{ bout: Bout }>();

const mostNamed = 2;

const jam = computed(() => bout.state.jam);
const skating = computed(() => bout.state.phase === 'skating');
const boxed = computed(
  () => jam.value?.skaters.filter((skater) => !skater.onTrack && formOf(bout.state, skater).box) ?? [],
);
</script>

<template>
  <section aria-label="Scoreboard">
    <p class="row period">
      <b>{{ jamName(bout) }}</b>
      <span v-if="skating && jam?.round">Round {{ jam.round }}/{{ roundsInJam(bout) }}</span>
      <span class="soft one-line">{{ periodName(bout.state) }}</span>
    </p>
    <ClockFace class="clock" />
    <div v-for="seat in seats" :key="seat">
      <TeamScore class="score" :bout="bout" :seat="seat" />
      <template v-if="jam">
        <JammerStrip :bout="bout" :jam="jam" :seat="seat" />
        <FormationLine v-if="skating && presetOf(bout).blockers === 'together'" :jam="jam" :seat="seat" />
      </template>
    </div>
    <p v-if="skating && boxed.length > 0" class="row fact">
      <span class="soft label">Box</span>
      <span v-for="(skater, i) in boxed.slice(0, mostNamed)" :key="i" class="one-line">
        <TeamMark :seat="skater.seat" :colour="of(bout.teams, skater.seat).colour" />{{
          shortName(bout, skater)
        }}
      </span>
      <b v-if="boxed.length > mostNamed">+{{ boxed.length - mostNamed }}</b>
    </p>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.3em;
  font-family: var(--display);
}
.period {
  justify-content: space-between;
  gap: 0.3em;
  border-bottom: 0.12em solid #ff3d7f;
  padding: 0 0.2em 0.1em;
  font-size: max(var(--least), min(1.15em, 6.9cqw));
  text-transform: uppercase;
  white-space: nowrap;
}
.period b {
  color: var(--brass-bright);
  font-style: italic;
  font-weight: 800;
}
.clock {
  background: var(--night);
  color: var(--brass-bright);
  font-size: 1.9em;
  line-height: 1.1;
  text-align: center;
}
.score {
  --figures: 1.4em;
  font-size: 1.85em;
}
.fact {
  background: var(--panel);
  gap: 0.4em;
  padding: 0 0.3em;
  font-size: max(var(--least), min(1.2em, 8cqw));
  white-space: nowrap;
}
.label {
  flex: 0 0 2em;
  text-transform: uppercase;
}
</style>
