<script setup lang="ts">
import tick from 'game-icon:check-mark';
import star from 'game-icon:round-star';
import { computed } from 'vue';
import { count } from '../../../../engine/words';
import { type Bout, coachOf, of, other } from '../../rules/bout';
import { atPost } from '../../rules/skaters';
import type { Jam } from '../../rules/state';
import { jammerPost } from '../../rules/track';
import { shortName } from '../../rules/words/names';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import { nextPassInWords, nextPassOf, rivalBlockers, timesLapped } from '../model/next-pass';

/** A team's jammer: whether she is lead, her points, whom she has lapped and what her next pass is worth. */
const { bout, jam, seat } = defineProps<{ bout: Bout; jam: Jam; seat: number }>();

const jammer = computed(() => atPost(jam, seat, jammerPost));
const isLead = computed(() => jam.skaters[jam.lead ?? -1]?.seat === seat);
const points = computed(() => coachOf(bout.state, seat).ledger.score - of(jam.before, seat).score);
const pips = computed(() =>
  rivalBlockers(jam, seat).map((blocker) => {
    const laps = timesLapped(bout, blocker);
    const label = `${shortName(bout, blocker)}: ${laps > 0 ? `passed for ${count(laps, 'point')}` : 'to be passed'}`;
    return { number: blocker.place + 1, laps, label };
  }),
);
const next = computed(() => {
  const pass = nextPassOf(bout, seat);
  return pass ? nextPassInWords(pass) : [jammer.value?.onTrack === false ? 'Off the track' : ''];
});
</script>

<template>
  <div
    class="jammer-strip"
    :style="{ '--team': of(bout.teams, seat).colour, '--rivals': of(bout.teams, other(seat)).colour }"
  >
    <p class="row jammer">
      <span class="lamp row" :class="{ lead: isLead }"
        ><GameIcon :path="star" /><template v-if="isLead">Lead</template></span
      >
      <span class="one-line">{{ jammer && shortName(bout, jammer) }}</span>
      <b class="push" :class="points > 0 ? 'tone-big' : 'soft'">{{
        points < 0 ? `−${-points}` : `+${points}`
      }}</b>
    </p>
    <div v-if="bout.state.phase === 'skating'" class="row pass">
      <span class="pips">
        <b
          v-for="{ number, laps, label } in pips"
          :key="number"
          :class="{ lapped: laps > 0, round: seat === 1 }"
          role="img"
          :aria-label="label"
        >
          <GameIcon v-if="laps === 1" :path="tick" />
          <template v-else>{{ laps > 1 ? `×${laps}` : number }}</template>
        </b>
      </span>
      <p>
        <b class="one-line">{{ next[0] }}</b>
        <span class="soft one-line">{{ next[1] }}</span>
      </p>
    </div>
  </div>
</template>

<style scoped>
.jammer {
  gap: 0.3em;
  margin-top: 0.1em;
  padding: 0 0.2em;
  font-size: max(var(--least), min(1.3em, 8.4cqw));
  line-height: 1.2;
  white-space: nowrap;
}
.jammer b {
  flex: none;
}
.lamp {
  flex: none;
  gap: 0.15em;
  border-radius: 0.2em;
  color: var(--team);
  line-height: 1.15;
  text-transform: uppercase;
}
[data-contrast='high'] .lamp {
  color: var(--ink);
}
.lead {
  padding: 0 0.3em 0 0.2em;
  background: var(--gold);
  box-shadow: 0 0 0.5em var(--gold);
  color: var(--ink);
}
.pass {
  gap: 0.4em;
  padding: 0 0.2em;
  font-size: max(var(--least), min(1em, 7cqw));
  line-height: 1.1;
}
.pass p {
  display: grid;
  min-width: 0;
  min-height: 2.45em;
}
.pass p b {
  font-size: max(var(--least), min(1.2em, 8.1cqw));
}
.pips {
  display: flex;
  flex: none;
  gap: 0.12em;
}
/* They have the other team's shape and colour until they are passed, and then the jammer's colour. */
.pips b {
  display: grid;
  place-content: center;
  width: 1.25em;
  height: 1.25em;
  box-shadow: inset 0 0 0 0.08em var(--rivals);
  line-height: 1;
}
.round {
  border-radius: 50%;
}
.pips .lapped {
  background: var(--team);
  box-shadow: 0 0 0 1px var(--ink);
  color: var(--ink);
}
.lapped svg {
  font-size: 0.8em;
}
</style>
