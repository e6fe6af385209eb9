<script setup lang="ts">
import { computed, defineAsyncComponent, ref, watch } from 'vue';
import type { BogATen } from '../../rules';
import { isCrossing } from '../../rules/turn/moves';
import { useHost } from '../../../../renderer/kit/connection/host';
import OddsChips from '../../../../renderer/kit/game/OddsChips.vue';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import PhoneScreen from '../../../../renderer/kit/phone/PhoneScreen.vue';
import { useOwnChoices } from '../model/own-choices';
import CrewPanel from '../panels/CrewPanel.vue';
import StoneTrail from '../panels/StoneTrail.vue';
import GivenOrder from './GivenOrder.vue';
import GiveUpButton from './GiveUpButton.vue';
import { captionOf } from '../model/telling';
import PhoneChart from './PhoneChart.vue';
import PhoneScenes from './PhoneScenes.vue';
import MoveButtons from './MoveButtons.vue';
import LookUpDialog from './LookUpDialog.vue';
import MainButton from '../../../../renderer/kit/choices/MainButton.vue';
import ReportButtons from './ReportButtons.vue';
import TerrainList from './TerrainList.vue';
import { type Topic, topics } from './topics';

const PhoneNotice = defineAsyncComponent(() => import('../open/PhoneNotice.vue'));
const TwistLine = defineAsyncComponent(() => import('../night/TwistLine.vue'));

const host = useHost();
const play = useOpenGame<BogATen>();
const { staticData } = play.value;
const twist = staticData.night?.twist;
const { steering, report, aiming } = useOwnChoices();

const seat = computed(() => play.value.sees[0] ?? -1);
const own = computed(() => play.value.view.crews[seat.value]);
const isOnStones = computed(
  () => own.value?.status === 'playing' && isCrossing(own.value) && !play.value.outcome,
);
const topic = ref<Topic | null>(null);

// The dialog closes when this phone is asked something, so that it does not hide the question.
watch(
  () => play.value.asking?.number,
  (number) => number !== undefined && (topic.value = null),
);
</script>

<template>
  <PhoneScreen class="lagoon-phone" :caption="captionOf(play, play.lines)">
    <template #own>
      <div class="own">
        <CrewPanel v-if="own" :crew="own" :static-data="staticData" :active="false" />
        <button class="push" @click="topic = 'Crews'">
          <b>{{ play.view.timeCalled && !play.outcome ? 'Last turn' : `Turn ${play.view.turn}` }}</b> Crews
        </button>
      </div>
      <PhoneNotice v-if="play.view.open" />
      <TwistLine
        v-if="twist && play.view.phase === 'movement' && (play.view.turn === 1 || play.view.closesOn)"
        class="twist"
        :twist="twist"
        :view="play.view"
      />
    </template>

    <template #board>
      <PhoneChart v-if="steering" :steering="steering" :crew="own" />
      <TerrainList v-else />
      <OddsChips v-if="play.view.phase !== 'movement' && !play.view.fight && !play.view.clash" />
      <PhoneScenes :aiming="aiming" />
    </template>

    <template #choice>
      <template v-if="aiming">
        <p class="soft text-centre">To change the aim, tap a man and then a creature.</p>
        <MainButton :action="aiming.fire" />
      </template>
      <MoveButtons v-else-if="steering?.current.value" :steering="steering" />
      <ReportButtons v-else-if="report" :report="report" />
    </template>

    <template #above-picker>
      <template v-if="isOnStones">
        <GiveUpButton :seat="seat" />
        <StoneTrail :seat="seat" />
      </template>
    </template>

    <template #idle>
      <GivenOrder v-if="own?.order" :seat="seat" />
      <StoneTrail v-if="isOnStones" :seat="seat" />
      <div class="topics">
        <button v-for="each in topics" :key="each" @click="topic = each">{{ each }}</button>
      </div>
    </template>
  </PhoneScreen>
  <!-- A dialog would cover the news that the phone is cut off. -->
  <LookUpDialog v-if="topic && host.link.is === 'up'" v-model="topic" @close="topic = null" />
</template>

<style scoped>
.lagoon-phone :deep(main:has(.sheet) .zoom) {
  display: none;
}

.lagoon-phone :deep(.completing .sides) {
  grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
  gap: 1rem;
}

.own {
  display: flex;
  gap: 0.4rem;
  font-size: 1.05rem;
}

.own button {
  flex: none;
  flex-direction: column;
  gap: 0;
  padding: 0 0.5rem;
  font-size: 0.9rem;
}

.own button b {
  color: var(--brass);
  font: 1.05rem var(--display);
}

.twist {
  font-size: 0.9rem;
  line-height: 1.2;
}

.topics {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 0.4rem;
}
</style>
