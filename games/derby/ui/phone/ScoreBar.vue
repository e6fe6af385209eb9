<script setup lang="ts">
import { coachOf, of, other } from '../../rules/bout';
import ClockFace from '../../../../renderer/kit/game/ClockFace.vue';
import { jamName, periodName } from '../model/jam-name';
import { briefTeamName } from '../model/short-names';
import { useOpenBout, useOwnSeat } from '../model/open-bout';

/** The phone's own team comes first, in its colour. */
const { bout } = useOpenBout();
const seat = useOwnSeat();
</script>

<template>
  <div class="score-bar" role="group" aria-label="Scoreboard">
    <p
      v-for="each in [seat, other(seat)]"
      :key="each"
      class="team"
      :class="{ own: each === seat }"
      :style="{ '--team': of(bout.teams, each).colour }"
    >
      <b>{{ coachOf(bout.state, each).ledger.score }}</b>
      <small class="one-line">{{ briefTeamName(bout.teams, each) }}</small>
    </p>
    <p class="progress">
      <b class="one-line">
        {{ jamName(bout)
        }}<template v-if="bout.state.phase === 'skating' && bout.state.jam?.round"
          >, round {{ bout.state.jam.round }}</template
        >
      </b>
      <small class="soft one-line">
        <ClockFace class="clock" />
        {{ periodName(bout.state) }}
      </small>
    </p>
  </div>
</template>

<style scoped>
.score-bar {
  display: flex;
  flex: 1;
  gap: 0.25rem;
  min-width: 0;
}
p {
  display: grid;
  align-content: center;
  line-height: 1.15;
}
.team {
  flex: 0 0 3.9rem;
  border-radius: 0.4rem;
  padding: 0.1rem 0.2rem;
  background: var(--panel);
  color: var(--team);
  text-align: center;
}
.team b {
  font: 1.5rem/1 var(--display);
}
.own {
  background: var(--team);
  color: var(--ink);
}
.progress {
  padding-left: 0.15rem;
}
.progress b {
  color: var(--brass);
  font: 1rem var(--display);
}
.clock {
  color: var(--text);
  font-weight: 700;
}
</style>
