<script setup lang="ts">
import { computed } from 'vue';
import { type Bout, coachOf, jamOf, of, seats } from '../../rules/bout';
import { mostChanged } from '../../rules/cards/chores';
import { rankName } from '../../rules/cards/cards';
import { presetOf } from '../../rules/presets';
import { attributeOf, canCallOn, isJammer } from '../../rules/skaters';
import { shortName } from '../../rules/words/names';
import BoardPanel from '../../../../renderer/kit/board/BoardPanel.vue';
import TeamMark from './TeamMark.vue';

/** D11, D12, D36, D41: what each coach with a real deck must do with it. */
const { bout } = defineProps<{ bout: Bout }>();

const speedCard = computed(() => presetOf(bout).speedCard);
const isShared = computed(() => jamOf(bout.state).sharedDeck);

const guides = computed(() =>
  seats
    .filter((seat) => coachOf(bout.state, seat).mustLayOut)
    .map((seat) => {
      const { hand, laid } = coachOf(bout.state, seat).deck;
      const jam = jamOf(bout.state);
      return {
        seat,
        team: of(bout.teams, seat),
        hand: hand.length,
        changes: jam.round === 0 && canCallOn(bout, seat, 'Strategist'),
        skaters: jam.skaters.filter((skater) => skater.seat === seat && laid[skater.place] !== null),
      };
    }),
);
</script>

<template>
  <BoardPanel at="middle" class="guides" aria-label="Laying out" tabindex="0">
    <div
      v-for="{ seat, team, hand, changes, skaters } in guides"
      :key="seat"
      :style="{ '--seat': team.colour }"
    >
      <h2 class="seat-name"><TeamMark :seat="seat" :colour="team.colour" />{{ team.short }}</h2>
      <p v-if="isShared">
        From one shuffled deck for both, draw <b>{{ hand }}</b>.
      </p>
      <p v-else>
        Shuffle all 52, and draw <b>{{ hand }}</b>.
      </p>
      <p v-if="changes">You may change up to {{ mostChanged }} of them.</p>
      <p v-if="speedCard === 'laid'">Lay one face down on each place:</p>
      <p v-else-if="speedCard === 'either'">Deal one, unseen, to each place:</p>
      <p v-else>You draw again only as a round begins.</p>
      <p v-for="skater in skaters" :key="skater.place" class="row place">
        <b>{{ skater.place + 1 }}</b> <span class="one-line">{{ shortName(bout, skater) }}</span>{{
          isJammer(skater) ? ' ★' : ''
        }}
        <span class="soft push">Speed {{ rankName(attributeOf(bout, skater, 'speed')) }}</span>
      </p>
      <p v-if="speedCard === 'laid'">
        Then draw <b>{{ skaters.length }}</b> more.
      </p>
    </div>
  </BoardPanel>
</template>

<style scoped>
.guides {
  --wide: 33;
  --high: 20;
  display: flex;
  gap: 2em;
  font-size: 1.05em;
}
b {
  color: var(--seat);
}
[data-contrast='high'] b {
  color: inherit;
}
p {
  margin-top: 0.2em;
}
.place {
  border-radius: 0.3em;
  padding: 0.05em 0.5em;
  background: var(--panel);
  white-space: nowrap;
}

@media (height < 30rem) {
  .console-screen .guides {
    gap: 1em;
    padding: 0.3em 0.6em;
    font-size: 0.85em;
  }
}
.guides > div {
  min-width: 0;
}
.for-the-room .guides {
  gap: 0.9em;
  line-height: 1.2;
}
.for-the-room .place {
  gap: 0.35em;
}
</style>
