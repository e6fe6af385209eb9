<script setup lang="ts">
import { computed } from 'vue';
import { count } from '../../../../engine/words';
import { type Bout, coachOf, of, sheetOf } from '../../rules/bout';
import { speedCardOf } from '../../rules/cards/deck';
import { formationOf } from '../../rules/pack/pace';
import { presetOf } from '../../rules/presets';
import { attributeOf, isJammer } from '../../rules/skaters';
import type { Skater } from '../../rules/state';
import { pivotPost } from '../../rules/track';
import { shortName } from '../../rules/words/names';
import PlayingCard from '../../../../renderer/kit/cards/PlayingCard.vue';
import PhoneSign from '../../../../renderer/kit/play/PhoneSign.vue';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import { conditionSigns as signs } from '../model/condition-signs';
import { conditionsOf } from '../model/conditions';
import { nextPassInWords, nextPassOf } from '../model/next-pass';
import { briefTeamName } from '../model/short-names';
import SkaterStats from './SkaterStats.vue';
import TeamMark from './TeamMark.vue';

/** `open` shows the speed cards that lie face down, for their own coach. */
const { bout, seat, open } = defineProps<{
  bout: Bout;
  seat: number;
  active: number | null;
  open: boolean;
  /** In large type, the attributes and the size of the hand give way to the names. */
  inRoom?: boolean;
}>();
const emit = defineEmits<{ coach: []; skater: [index: number] }>();

const team = computed(() => of(bout.teams, seat));
const name = computed(() => briefTeamName(bout.teams, seat));
const coach = computed(() => coachOf(bout.state, seat));
const skaters = computed(() =>
  [...(bout.state.jam?.skaters.entries() ?? [])].filter(([, skater]) => skater.seat === seat),
);
const nextPass = computed(() => nextPassOf(bout, seat));
const formation = computed(() => {
  const { jam, phase } = bout.state;
  return phase === 'skating' && jam && !jam.bids ? formationOf(jam, seat) : null;
});
const preset = computed(() => presetOf(bout));
const cardOf = (skater: Skater) => (open ? speedCardOf(bout.state, skater) : skater.shown);
</script>

<template>
  <section :style="{ '--team': team.colour }" :aria-label="team.short">
    <button class="plain head baseline" :disabled="bout.state.phase === 'over'" @click="emit('coach')">
      <TeamMark class="score" :seat="seat" :colour="team.colour" aria-label="score">{{
        coach.ledger.score
      }}</TeamMark>
      <span class="name one-line" :title="team.name">{{ name }}</span>
      <PhoneSign class="phone" :seat="seat" />
      <small class="soft held" :class="{ crowded: name.length > 7 }">
        <span v-if="bout.state.phase === 'skating' && !inRoom" class="one-line">{{
          count(coach.deck.hand.length, 'card')
        }}</span>
        <span v-if="coach.player !== 'person'" class="one-line">bot</span>
      </small>
      <SkaterStats v-if="skaters.length && !inRoom" class="push" />
    </button>
    <button
      v-for="[index, skater] in skaters"
      :key="index"
      class="plain line"
      :class="{ active: index === active, off: !skater.onTrack }"
      :title="
        [sheetOf(bout, skater).name, ...sheetOf(bout, skater).abilities, ...conditionsOf(bout, skater)].join(
          ', ',
        )
      "
      @click="emit('skater', index)"
    >
      <TeamMark class="place" :seat="seat" :colour="team.colour" :post="skater.post">{{
        skater.place + 1
      }}</TeamMark>
      <span v-if="preset.speedCard !== 'hand'" class="speed-card"
        ><PlayingCard
          v-if="coach.deck.laid[skater.place] !== null && bout.state.phase === 'skating'"
          :card="cardOf(skater)"
      /></span>
      <span class="one-line skater">{{ shortName(bout, skater) }}</span>
      <span class="signs"
        ><template v-for="condition in conditionsOf(bout, skater)" :key="condition">
          <GameIcon v-if="signs[condition]" class="tone-big" :path="signs[condition]" :label="condition" />
          <small v-else class="tone-big">{{ condition }}</small>
        </template></span
      >
      <span
        v-if="preset.blockers === 'singly' || isJammer(skater)"
        class="pips"
        role="img"
        :aria-label="`thrust ${skater.thrust}`"
      >
        <i v-for="pip in preset.thrust.most" :key="pip" :class="{ on: pip <= skater.thrust }" />
      </span>
      <small v-else-if="skater.post === pivotPost" class="soft">{{ formation?.name }}</small>
      <SkaterStats
        v-if="!inRoom"
        :sheet="sheetOf(bout, skater)"
        :now="(attribute) => attributeOf(bout, skater, attribute)"
      />
    </button>
    <p v-if="nextPass" class="soft one-line next-pass">{{ nextPassInWords(nextPass).join(', ') }}</p>
  </section>
</template>

<style scoped>
section {
  border-left: 0.25rem solid var(--team);
  border-radius: 0.35rem;
  padding: 0.15rem 0.2rem 0.25rem;
  background: var(--panel);
}
section + section {
  margin-top: 0.4rem;
}
button {
  display: flex;
  justify-content: start;
  gap: 0.35em;
  width: 100%;
  border-radius: 0.3em;
  padding: 0 0.2em;
  white-space: nowrap;
}
.head:disabled {
  opacity: 1;
}
.held {
  display: grid;
  flex: none;
  align-self: center;
  line-height: 1;
  text-align: left;
}
.phone {
  align-self: center;
}
.head .score {
  width: auto;
  min-width: 1.3em;
  height: 1.3em;
  margin-block: 0.1em;
  padding-inline: 0.2em;
  font: italic 800 1.35em/1 var(--display);
}
.head .score.home {
  border-radius: 1em;
}
.name {
  padding-right: 0.1em;
  font: italic 800 1.25em var(--display);
  text-transform: uppercase;
}
.line {
  height: 1.7rem;
}
/* In a narrow panel a skater's name keeps a few letters, and her condition icons overlap instead. */
.skater {
  flex: 1 0 3em;
  max-width: max-content;
  font-family: var(--display);
  font-weight: 600;
}
.signs {
  margin-right: auto;
  display: grid;
  grid-auto-columns: minmax(0, auto);
  grid-auto-flow: column;
  align-items: center;
  min-width: 0;
  font-size: 0.9em;
}
.line.active {
  border-color: var(--team);
  background: color-mix(in srgb, var(--team) 20%, var(--panel));
}
.next-pass {
  padding-left: 0.3em;
  font: 600 max(var(--least), 0.9em) / 1.2 var(--display);
}
.off {
  color: var(--soft);
  font-style: italic;
}
.place {
  margin: 0 0.15em;
  font-size: 0.85em;
}
.speed-card {
  display: flex;
  flex: none;
  width: 2em;
  font-size: 0.55rem;
}
.pips {
  display: flex;
}
/* Thrust, in chevrons, as on the track. */
i {
  width: 0.5em;
  height: 0.75em;
  background: var(--soft);
  clip-path: polygon(0 0, 50% 0, 100% 50%, 50% 100%, 0 100%, 50% 50%);
  opacity: 0.25;
}
.on {
  background: var(--text);
  opacity: 1;
}
@media (width < 70rem) {
  .crowded {
    display: none;
  }
}
@media (width < 60rem) {
  .held {
    display: none;
  }
}
</style>
