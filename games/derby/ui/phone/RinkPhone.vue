<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { useHost } from '../../../../renderer/kit/connection/host';
import PhoneOptions from '../../../../renderer/kit/choices/PhoneOptions.vue';
import PhoneScreen from '../../../../renderer/kit/phone/PhoneScreen.vue';
import PhoneRow from '../../../../renderer/kit/choices/PhoneRow.vue';
import { useOwnChoices } from '../model/own-choices';
import PreviewNotes from '../panels/PreviewNotes.vue';
import ThrustControl from '../panels/ThrustControl.vue';
import { captionOf, choresDue, colourOf } from '../model/telling';
import HandButtons from './HandButtons.vue';
import { useGuardAhead } from './guard-ahead';
import HeldCards from './HeldCards.vue';
import { useHiding } from './hiding';
import PhoneTrack from './PhoneTrack.vue';
import LineUpButtons from './LineUpButtons.vue';
import RosterList from './RosterList.vue';
import ScoreBar from './ScoreBar.vue';
import SkaterStrip from './SkaterStrip.vue';
import TeamDialog from './TeamDialog.vue';
import { routeTaps, useReturnTaps } from './track-taps';
import TrackButtons from './TrackButtons.vue';
import { whileWaiting } from './waiting-words';
import { useOpenBout, useOwnSeat } from '../model/open-bout';

const host = useHost();
const { play } = useOpenBout();
const seat = useOwnSeat();

const { source, isAhead, isSealed, unseal } = useGuardAhead(seat);
const { hidden, toggle, look } = useHiding(source.identity);
const {
  hand,
  returnPlan,
  route,
  cards: handPlay,
  liningUp,
  opening,
  preview: anyPreview,
} = useOwnChoices(ref(seat), source);
const returning = useReturnTaps(returnPlan);
const onTrack = computed(() => (route.value ? routeTaps(route.value) : returning.value));
const showsTeam = ref(false);

// The dialog closes when this phone is asked something, so that it does not hide the question.
watch(
  () => play.value.asking !== null,
  (isAsked) => isAsked && (showsTeam.value = false),
);

const cards = computed(() => (hidden.value || isSealed.value ? null : handPlay.value));
/** A hand that is face down or sealed must not show through its preview. */
const preview = computed(() => (handPlay.value && !cards.value ? null : anyPreview.value));
const active = computed(() => {
  const { view, asking } = play.value;
  return view.jam?.skaters[asking?.question.skater ?? view.activation?.skater ?? -1];
});
const chores = computed(() =>
  choresDue(play.value, play.value.lines).filter(({ colour }) => colour === colourOf(play.value, seat)),
);
const meanwhile = computed(() => whileWaiting(play.value, seat, hidden.value));
const plan = computed(() => onTrack.value?.plan ?? preview.value?.plan ?? null);
</script>

<template>
  <PhoneScreen class="rink-phone" :caption="captionOf(play, play.lines)">
    <template #own>
      <div class="row bar">
        <ScoreBar />
        <button v-if="hand" :aria-label="`${hidden ? 'Show' : 'Hide'} my hand`" @click="toggle">
          {{ hidden ? 'Show' : 'Hide' }}
        </button>
        <button @click="showsTeam = true">Team</button>
      </div>
      <SkaterStrip
        v-if="play.view.phase === 'skating' && !cards?.laysSeveral"
        class="five"
        :marked="active"
        :hidden="hidden"
        @pick="showsTeam = true"
      />
    </template>

    <template #board>
      <PhoneTrack
        :plan="plan"
        :choosing-cards="cards?.purpose === 'block' || cards?.purpose === 'guard'"
        @tap="onTrack?.tap($event)"
      />
      <RosterList v-if="liningUp" :lining-up="liningUp" />
      <div
        v-else-if="chores.length > 0"
        class="chores"
        data-over-board
        role="alert"
        aria-label="With the cards"
      >
        <p v-for="({ text }, i) in chores" :key="i">{{ text }}</p>
      </div>
    </template>

    <template #above-picker>
      <HeldCards v-if="hand" :hand="hand" :hidden="hidden" />
      <template v-else>
        <PreviewNotes v-if="preview" class="preview" :preview="preview" />
        <i v-if="opening?.reason" class="preview soft">{{ opening.reason }}.</i>
        <ThrustControl v-if="opening" v-bind="opening.control" />
      </template>
    </template>

    <!-- A guard can be chosen before it is asked for, so the same controls serve in both. -->
    <template v-for="name in ['choice', 'idle']" :key="name" #[name]>
      <p v-if="isAhead && !isSealed" class="preview tone-big">Choose her guard now, in case of a block.</p>
      <HandButtons v-if="cards" :cards="cards" :preview="preview" />
      <template v-else>
        <HeldCards v-if="hand" :hand="hand" :hidden="hidden" />
        <PreviewNotes v-if="preview?.words" class="preview" :preview="preview" />
        <PhoneRow v-if="isSealed" :actions="[{ label: 'Change', run: unseal }]">
          <p class="preview" role="status">
            Ready, if she blocks.
            <b v-if="!hidden">{{ handPlay?.accept.label }}</b>
          </p>
        </PhoneRow>
        <PhoneRow v-else-if="handPlay" :actions="[{ label: 'Look at my cards', primary: true, run: look }]" />
        <TrackButtons v-else-if="onTrack" :choice="onTrack" />
        <LineUpButtons v-else-if="liningUp" :lining-up="liningUp" />
        <PhoneOptions v-else-if="play.asking" />
        <p v-else-if="meanwhile" class="preview">{{ meanwhile }}</p>
      </template>
    </template>
  </PhoneScreen>
  <TeamDialog v-if="showsTeam && host.link.is === 'up'" :hidden="hidden" @close="showsTeam = false" />
</template>

<style scoped>
.bar {
  gap: 0.25rem;
}
.bar > button {
  width: 3.1rem;
  padding: 0;
  font-size: 0.9rem;
}
.five {
  margin: 0.3rem 0 0.15rem;
}
.chores {
  position: absolute;
  inset: 0.3rem 0.3rem auto;
  border-radius: 0.35rem;
  padding: 0.15rem 0.5rem;
  background: var(--paper);
  color: var(--ink);
  font-size: 0.92rem;
  font-weight: 700;
  line-height: 1.15;
  pointer-events: none;
}
/* The note of chores takes the top of the track, so a block is shown at the bottom. */
.rink-phone:has(.chores) :deep(.track .block.top) {
  inset: auto 0 0.2rem;
}

/* What all the controls under the thumb have in common. */
.rink-phone :deep(.preview) {
  padding-inline: 0.3rem;
  font-size: 0.9rem;
  line-height: 1.2;
}
.rink-phone :deep(.opening) {
  grid-auto-flow: column;
  gap: 0.6rem;
  margin: 0;
}
.rink-phone :deep(.opening .row) {
  gap: 0.3rem;
  white-space: nowrap;
}

/* A small phone, less its browser's bars: the cards and the gold button matter more than the track and the latest events. */
@media (orientation: portrait) and (max-height: 640px) {
  .rink-phone :deep(main) {
    min-height: 4rem;
  }
  .rink-phone.waited-for :deep(.lately) {
    display: none;
  }
}
</style>
