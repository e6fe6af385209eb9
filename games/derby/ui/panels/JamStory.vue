<script setup lang="ts">
import fist from 'game-icon:fist';
import tick from 'game-icon:check-mark';
import dodge from 'game-icon:run';
import forward from 'game-icon:fast-forward-button';
import barred from 'game-icon:interdiction';
import knockout from 'game-icon:knockout';
import push from 'game-icon:push';
import star from 'game-icon:round-star';
import stop from 'game-icon:halt';
import whistle from 'game-icon:whistle';
import { of, seats, type StaticData } from '../../rules/bout';
import { teamName } from '../../rules/words/names';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import type { Note, StoryRow } from '../model/jam-story';
import TeamMark from './TeamMark.vue';

/** A jam from top to bottom, with the rounds between the two teams. A `narrow` one has both in one column. */
defineProps<{ bout: StaticData; rows: StoryRow[]; narrow?: boolean }>();

const looks: Record<Note['kind'], { icon: string; tone?: string }> = {
  lead: { icon: star, tone: 'tone-big' },
  'called-off': { icon: whistle, tone: 'tone-big' },
  'star-pass': { icon: star },
  scored: { icon: tick },
  whipped: { icon: forward },
  foul: { icon: fist },
  penalty: { icon: barred },
  'score-set': { icon: whistle },
  dodged: { icon: dodge, tone: 'soft' },
  jostled: { icon: push, tone: 'soft' },
  stopped: { icon: stop, tone: 'tone-bad' },
  out: { icon: stop, tone: 'tone-bad' },
  down: { icon: knockout, tone: 'tone-bad' },
};
</script>

<template>
  <ol class="story" :class="{ narrow }" aria-label="Round by round">
    <li v-for="{ rounds, sides } in rows" :key="rounds">
      <span class="round soft" role="img" :aria-label="`Round ${rounds}`">R{{ rounds }}</span>
      <div
        v-for="seat in seats"
        :key="seat"
        class="side"
        :class="{ home: seat === 0 }"
        :style="{ '--team': of(bout.teams, seat).colour }"
        role="group"
        :aria-label="teamName(bout, seat)"
      >
        <b v-if="sides[seat].points" class="won"
          >{{ sides[seat].points > 0 ? '+' : '−' }}{{ Math.abs(sides[seat].points) }}</b
        >
        <TeamMark v-else-if="narrow" class="mark" :seat="seat" :colour="of(bout.teams, seat).colour" />
        <div class="notes">
          <p v-for="({ kind, text }, i) in sides[seat].notes" :key="i" class="row" :class="looks[kind].tone">
            <GameIcon :path="looks[kind].icon" />
            <span class="one-line">{{ text }}</span>
          </p>
        </div>
      </div>
    </li>
  </ol>
</template>

<style scoped>
.story {
  margin: 0;
  padding: 0;
  font-family: var(--display);
  line-height: 1.15;
  list-style: none;
}
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(1.7em, auto) minmax(0, 1fr);
  align-items: center;
  border-top: 1px solid var(--line);
  padding-block: 0.08em;
}
.round {
  grid-area: 1 / 2;
  text-align: center;
}
.side {
  display: grid;
  grid-area: 1 / 3;
  grid-template: 'won notes' / minmax(2em, auto) minmax(0, 1fr);
  align-items: center;
  gap: 0.35em;
}
.home {
  grid-area: 1 / 1;
  grid-template: 'notes won' / minmax(0, 1fr) minmax(2em, auto);
}
.won {
  display: grid;
  grid-area: won;
  place-content: center;
  align-self: stretch;
  padding-inline: 0.2em;
  background: var(--team);
  color: var(--ink);
  font: italic 800 1.15em/1 var(--display);
}
.home .won {
  border-radius: 0.6em;
}
.notes {
  grid-area: notes;
}
p {
  gap: 0.3em;
}
.home p {
  flex-direction: row-reverse;
}
.narrow li {
  grid-template-columns: 2.6em minmax(0, 1fr);
}
.narrow .round {
  grid-area: 1 / 1 / 3;
}
.narrow .side {
  grid-area: auto / 2;
  grid-template: 'won notes' / minmax(2em, auto) minmax(0, 1fr);
}
.narrow .side:not(:has(p)) {
  display: none;
}
.narrow p {
  flex-direction: row;
}
.mark {
  justify-self: center;
}
</style>
