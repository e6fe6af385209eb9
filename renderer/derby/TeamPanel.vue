<script setup lang="ts">
import hurt from 'game-icon:health-normal';
import confused from 'game-icon:help';
import outOfPlay from 'game-icon:interdiction';
import down from 'game-icon:knockout';
import tired from 'game-icon:night-sleep';
import lead from 'game-icon:round-star';
import { computed } from 'vue';
import { count } from '../../engine/words';
import { type Bout, coachOf, of, sheetOf } from '../../rules/derby/bout';
import { speedCardOf } from '../../rules/derby/deck';
import { mostThrust } from '../../rules/derby/opening';
import { attributeOf } from '../../rules/derby/skaters';
import type { Skater } from '../../rules/derby/state';
import { posts } from '../../rules/derby/track';
import { shortName } from '../../rules/derby/words/names';
import PlayingCard from '../cards/PlayingCard.vue';
import PhoneSign from '../console/play/PhoneSign.vue';
import GameIcon from '../ui/GameIcon.vue';
import { conditionsOf } from './conditions';
import SkaterStats from './SkaterStats.vue';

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

const signs: Record<string, string | undefined> = {
  hurt,
  confused,
  down,
  tired,
  lead,
  'out of play': outOfPlay,
};

const team = computed(() => of(bout.teams, seat));
const coach = computed(() => coachOf(bout.state, seat));
const skaters = computed(() =>
  [...(bout.state.jam?.skaters.entries() ?? [])].filter(([, skater]) => skater.seat === seat),
);
const cardOf = (skater: Skater) => (open ? speedCardOf(bout.state, skater) : skater.shown);
</script>

<template>
  <section :style="{ '--team': team.colour }" :aria-label="team.short">
    <button class="plain head" @click="emit('coach')">
      <b class="score" aria-label="score">{{ coach.ledger.score }}</b>
      <span class="name one-line">{{ team.short }}</span>
      <PhoneSign class="phone" :seat="seat" />
      <small class="soft"
        >{{ bout.state.phase === 'skating' && !inRoom ? count(coach.deck.hand.length, 'card') : ''
        }}{{ coach.player === 'person' ? '' : ' · bot' }}</small
      >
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
      <b class="place" :class="posts[skater.post]">{{ skater.place + 1 }}</b>
      <span class="speed-card"
        ><PlayingCard
          v-if="coach.deck.laid[skater.place] !== null && bout.state.phase === 'skating'"
          :card="cardOf(skater)"
      /></span>
      <span class="one-line">{{ shortName(bout, skater) }}</span>
      <template v-for="condition in conditionsOf(bout, skater)" :key="condition">
        <GameIcon v-if="signs[condition]" class="tone-big" :path="signs[condition]" :label="condition" />
        <small v-else class="tone-big">{{ condition }}</small>
      </template>
      <span class="pips push" role="img" :aria-label="`thrust ${skater.thrust}`">
        <i v-for="pip in mostThrust" :key="pip" :class="{ on: pip <= skater.thrust }" />
      </span>
      <SkaterStats
        v-if="!inRoom"
        :sheet="sheetOf(bout, skater)"
        :now="(attribute) => attributeOf(bout, skater, attribute)"
      />
    </button>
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
.head {
  align-items: baseline;
}
.phone {
  align-self: center;
}
.score {
  color: var(--team);
  font: 1.6em/1.2 var(--display);
}
[data-contrast='high'] .score {
  color: inherit;
}
.name {
  font: 1.15em var(--display);
}
.line {
  height: 1.7rem;
}
.line.active {
  border-color: var(--team);
  background: color-mix(in srgb, var(--team) 20%, var(--panel));
}
.off {
  opacity: 0.6;
}
.place {
  flex: none;
  width: 1.5em;
  margin: 0 0.15em;
  border-radius: 1em;
  background: var(--team);
  color: var(--ink);
  font-size: 0.85em;
  line-height: 1.5;
}
.pivot {
  background: linear-gradient(90deg, var(--team) 28%, var(--ink) 0 72%, var(--team) 0);
  color: var(--paper);
}
.jammer {
  width: 1.8em;
  margin: 0;
  border-radius: 0;
  line-height: 1.9;
  clip-path: polygon(50% 0, 67% 28%, 100% 36%, 79% 62%, 81% 97%, 50% 84%, 19% 97%, 21% 62%, 0 36%, 33% 28%);
}
.speed-card {
  display: flex;
  flex: none;
  width: 2em;
  font-size: 0.55rem;
}
.pips {
  display: flex;
  gap: 2px;
}
i {
  width: 0.5em;
  height: 0.5em;
  border: 1px solid var(--soft);
  border-radius: 50%;
}
.on {
  border-color: var(--team);
  background: var(--team);
}
</style>
