<script setup lang="ts">
import stack from 'game-icon:card-draw';
import compass from 'game-icon:compass';
import rex from 'game-icon:dinosaur-rex';
import whistle from 'game-icon:whistle';
import { computed, ref } from 'vue';
import type { BogATen } from '../../rules';
import type { Point } from '../../rules/chart/geometry';
import type { Command } from '../../rules/umpire/commands';
import { crewsAtTable } from '../../rules/open/state';
import { isCharted } from '../../rules/play';
import { cardsLeft } from '../../rules/shoe';
import type { Place } from '../../rules/state';
import { useHost } from '../../../../renderer/kit/connection/host';
import { useActions, useOpenGame } from '../../../../renderer/kit/game/open-game';
import { useNavigation } from '../../../../renderer/kit/navigation/navigation';
import { useEarlyCards } from '../../../../renderer/kit/input/early-cards';
import PlayScreen from '../../../../renderer/kit/play/PlayScreen.vue';
import SeatPlace from '../../../../renderer/kit/play/SeatPlace.vue';
import { useShortNames } from '../../../../renderer/kit/table/short-names';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import ModalDialog from '../../../../renderer/kit/widgets/ModalDialog.vue';
import PlacingBar from '../../../../renderer/kit/board/PlacingBar.vue';
import ConsoleRow from '../../../../renderer/kit/choices/ConsoleRow.vue';
import { runKey } from '../../../../renderer/kit/choices/own-choice';
import LagoonBoard from '../board/LagoonBoard.vue';
import BoardScenes from '../board/BoardScenes.vue';
import BestiaryDialog from '../creatures/BestiaryDialog.vue';
import { hasNight } from '../night/has-night';
import NightFacts from '../night/NightFacts.vue';
import OpenTableBar from '../open/OpenTableBar.vue';
import CrewPanel from '../panels/CrewPanel.vue';
import { crewColours } from '../model/look';
import { shortNames } from '../model/short-names';
import { usePlacingKeys } from '../tabletop/placing';
import ReportControls from './ReportControls.vue';
import TabletopBoard from '../tabletop/TabletopBoard.vue';
import { captionOf } from '../model/telling';
import TurnTracker from '../panels/TurnTracker.vue';
import StoneTrail from '../panels/StoneTrail.vue';
import CallerButtons from './CallerButtons.vue';
import { useCalling } from './calling';
import CrewDialog from './CrewDialog.vue';
import { useMapCursors } from './cursors';
import LagoonRecap from './LagoonRecap.vue';
import MoveControls from './MoveControls.vue';
import ShoeDialog from './ShoeDialog.vue';
import { useOwnChoices } from '../model/own-choices';
import UmpireDialog from './UmpireDialog.vue';

const host = useHost();
const inRoom = computed(() => host.preferences.consoleInRoom);
const { staticData } = useOpenGame<BogATen>().value;
const play = useShortNames(shortNames, () => inRoom.value);
const actions = useActions<Command>();
const navigation = useNavigation();
const { steering, report, aiming } = useOwnChoices();
const calling = useCalling();
const early = useEarlyCards(
  () => ({
    chapter: play.value.view.turn,
    jokers: staticData.options.jokers > 0,
    seats: play.value.view.crews.map(({ name, colour, cards, status }) => ({
      name,
      colour: crewColours[colour],
      turns: cards === 'real' && status === 'playing',
    })),
  }),
  (cards) => actions.command({ do: 'set-aside', cards }),
);

/** A number is a crew's seat. */
const dialog = ref<'umpire' | 'shoe' | 'creatures' | 'tonight' | number | null>(null);
/** The crew that the umpire is about to put down somewhere else. */
const placing = ref<number | null>(null);

function pickUp(seat: number): void {
  early.pick(null);
  placing.value = seat;
  dialog.value = null;
}

async function pick(at: Point, shift: boolean): Promise<void> {
  if (placing.value === null) steering?.click(at, shift);
  else if (await actions.command({ do: 'place', seat: placing.value, at })) placing.value = null;
}

async function pickTerrain(place: Place): Promise<void> {
  if (placing.value === null) report.value?.click(place);
  else if (await actions.command({ do: 'place-model', seat: placing.value, place })) placing.value = null;
}

if (steering && isCharted(staticData))
  useMapCursors(
    staticData,
    steering,
    () => placing.value,
    (at) => pick(at, false),
  );
else usePlacingKeys(staticData.chart, () => placing.value !== null, pickTerrain);

function choose(key: string) {
  if (placing.value !== null) return false;
  const open = aiming.value ?? steering?.controls.value ?? report.value;
  return open ? runKey(open.actions, key) : undefined;
}
</script>

<template>
  <PlayScreen
    :choose="choose"
    :next-seat="calling.next"
    :early="early"
    :seats-width="15.5"
    :caption="() => captionOf(play, play.lines)"
    @set-right="dialog = $event ?? 'umpire'"
  >
    <template #progress><TurnTracker :view="play.view" /></template>
    <template #tools>
      <button
        v-if="play.view.crews.some(({ cards }) => cards === 'real')"
        class="plain"
        :disabled="!!play.outcome"
        @click="dialog = 'shoe'"
      >
        <GameIcon :path="stack" /> Shoe: {{ cardsLeft(play.view.shoe) }}
      </button>
      <button
        v-if="hasNight(staticData, play.view)"
        class="plain"
        title="Tonight"
        @click="dialog = 'tonight'"
      >
        <GameIcon :path="compass" /> <span class="spare-word">Tonight</span>
      </button>
      <button class="plain" title="Creatures" aria-label="Creatures" @click="dialog = 'creatures'">
        <GameIcon :path="rex" />
        <span v-if="!hasNight(staticData, play.view)" class="spare-word">Creatures</span>
      </button>
      <button class="plain" :disabled="!!play.outcome" @click="dialog = 'umpire'">
        <GameIcon :path="whistle" /> Umpire
      </button>
    </template>

    <template #board>
      <LagoonBoard
        v-if="steering"
        movable
        :plan="placing === null ? steering.plan.value : null"
        :ghost="placing === null ? steering.ghost.value : []"
        @pick="pick"
        @hover="steering.hover"
      />
      <TabletopBoard
        v-else
        :static-data="staticData"
        :view="play.view"
        :active="play.asking?.question.seat"
        @pick="pickTerrain"
      />
      <PlacingBar
        v-if="placing !== null"
        :name="play.view.crews[placing]?.name ?? ''"
        :keyed="!steering"
        @cancel="placing = null"
      />
      <BoardScenes audience="typist" :in-room="inRoom" :aiming="aiming" :clear="placing !== null" />
    </template>

    <template #beside-question>
      <StoneTrail
        v-if="play.asking?.question.for === 'straw'"
        class="umpires-own"
        :seat="play.asking.question.seat"
      />
      <CallerButtons v-else :calling="calling" />
    </template>

    <template #choice>
      <ConsoleRow
        v-if="aiming"
        class="aim"
        :actions="[{ ...aiming.fire, primary: true }]"
        note="To change it, drag a shooter onto another creature, or use the arrow keys."
      />
      <MoveControls v-else-if="steering?.current.value" :steering="steering" />
      <ReportControls v-else-if="report" :report="report" />
    </template>

    <template #seats>
      <OpenTableBar v-if="play.view.open && !play.outcome" />
      <SeatPlace v-for="[seat, crew] in crewsAtTable(play.view)" :key="seat" :early="early" :seat="seat"
        ><button class="plain seat" :disabled="!!play.outcome" @click="dialog = seat">
          <CrewPanel
            :crew="crew"
            :static-data="play.staticData"
            :active="seat === play.asking?.question.seat"
          /></button
      ></SeatPlace>
    </template>
  </PlayScreen>

  <LagoonRecap v-if="navigation.resuming && !play.outcome" @close="navigation.resuming = false" />
  <UmpireDialog v-if="dialog === 'umpire'" @close="dialog = null" @crew="dialog = $event" />
  <BestiaryDialog v-else-if="dialog === 'creatures'" :static-data="staticData" @close="dialog = null" />
  <ModalDialog v-else-if="dialog === 'tonight'" title="Tonight" :width="56" @close="dialog = null">
    <NightFacts />
  </ModalDialog>
  <ShoeDialog v-else-if="dialog === 'shoe'" @close="dialog = null" />
  <CrewDialog
    v-else-if="dialog !== null && play.view.crews[dialog]"
    :seat="dialog"
    @close="dialog = null"
    @place="pickUp(dialog)"
  />
</template>

<style scoped>
.row.aim {
  padding-bottom: 0.5rem;
}
.seat {
  display: flex;
  width: 100%;
  border: 0;
  padding: 0;
}
.seat:disabled {
  opacity: 1;
}
</style>
