<script setup lang="ts">
import star from 'game-icon:round-star';
import { computed } from 'vue';
import { type Bout, coachOf, formOf, of, seats } from '../../rules/bout';
import { atPost } from '../../rules/skaters';
import type { Skater } from '../../rules/state';
import { jammerPost } from '../../rules/track';
import { shortName } from '../../rules/words/names';
import ClockFace from '../../../../renderer/kit/game/ClockFace.vue';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import { jamName, periodName } from '../model/jam-name';
import TeamMark from './TeamMark.vue';
import TeamScore from './TeamScore.vue';

const { bout } = defineProps<{ bout: Bout }>();

const mostNamed = 2;

const jam = computed(() => bout.state.jam);
const skating = computed(() => bout.state.phase === 'skating');

const sides = computed(() =>
  seats.map((seat) => {
    const jammer = jam.value && atPost(jam.value, seat, jammerPost);
    return {
      seat,
      jammer: jammer ? shortName(bout, jammer) : '',
      lead: jam.value?.skaters[jam.value.lead ?? -1]?.seat === seat,
      points: jam.value && coachOf(bout.state, seat).ledger.score - of(jam.value.before, seat).score,
    };
  }),
);

const rows = computed((): Record<string, Skater[]> => {
  const { skaters = [], order = [] } = jam.value ?? {};
  return {
    Next: order
      .flat()
      .flatMap((index) => skaters[index] ?? [])
      .slice(0, mostNamed),
    Box: skaters.filter((skater) => !skater.onTrack && formOf(bout.state, skater).box),
  };
});
</script>

<template>
  <section aria-label="Scoreboard">
    <p class="row period">
      <b>{{ jamName(bout) }}</b>
      <span v-if="skating && jam?.round">Round {{ jam.round }}</span>
      <span class="soft">{{ periodName(bout.state) }}</span>
    </p>
    <ClockFace class="clock" />
    <div v-for="{ seat, jammer, lead, points } in sides" :key="seat">
      <TeamScore class="score" :bout="bout" :seat="seat" />
      <p v-if="points !== null" class="row jammer">
        <span class="lamp row" :class="{ lead }"
          ><GameIcon :path="star" /><template v-if="lead">Lead</template></span
        >
        <span class="one-line">{{ jammer }}</span>
        <b class="push" :class="points > 0 ? 'tone-big' : 'soft'">
          <span class="soft">Jam</span> {{ points < 0 ? `−${-points}` : `+${points}` }}
        </b>
      </p>
    </div>
    <template v-if="skating">
      <p v-for="(skaters, label) in rows" :key="label" class="row fact">
        <span class="soft label">{{ label }}</span>
        <span v-for="(skater, i) in skaters.slice(0, mostNamed)" :key="i" class="one-line">
          <TeamMark :seat="skater.seat" :colour="of(bout.teams, skater.seat).colour" />{{
            shortName(bout, skater)
          }}
        </span>
        <b v-if="skaters.length > mostNamed">+{{ skaters.length - mostNamed }}</b>
        <span v-if="skaters.length === 0" class="soft">{{ label === 'Box' ? 'Empty' : 'New round' }}</span>
      </p>
    </template>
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
  font-size: max(var(--least), min(1.15em, 7.4cqw));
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
  --figures: 1.6em;
  font-size: 1.85em;
}
.jammer,
.fact {
  gap: 0.4em;
  padding: 0 0.3em;
  font-size: max(var(--least), min(1.2em, 8cqw));
  white-space: nowrap;
}
.jammer {
  margin-top: 0.15em;
}
.jammer b {
  flex: none;
}
.lamp {
  flex: none;
  gap: 0.15em;
  border-radius: 0.2em;
  color: var(--line);
  line-height: 1.15;
  text-transform: uppercase;
}
.lead {
  padding: 0 0.3em 0 0.2em;
  background: var(--gold);
  box-shadow: 0 0 0.5em var(--gold);
  color: var(--ink);
}
.fact {
  background: var(--panel);
}
.label {
  flex: 0 0 2em;
  text-transform: uppercase;
}
</style>
