<script setup lang="ts">
import stack from 'game-icon:card-draw';
import rex from 'game-icon:dinosaur-rex';
import whistle from 'game-icon:whistle';
import { computed, ref } from 'vue';
import type { BogATen } from '../../../rules/bog-a-ten';
import type { Point } from '../../../rules/bog-a-ten/chart/geometry';
import type { Command } from '../../../rules/bog-a-ten/commands';
import { isCharted } from '../../../rules/bog-a-ten/play';
import { cardsLeft } from '../../../rules/bog-a-ten/shoe';
import type { Place } from '../../../rules/bog-a-ten/state';
import { useHost } from '../../app/host';
import { useActions, useOpenGame } from '../../app/open-game';
import { useNavigation } from '../../console/navigation';
import { useEarlyCards } from '../../console/play/early-cards';
import PlayScreen from '../../console/play/PlayScreen.vue';
import SeatPlace from '../../console/play/SeatPlace.vue';
import { useRoomNames } from '../../table/room-names';
import GameIcon from '../../ui/GameIcon.vue';
import PlacingBar from '../../ui/PlacingBar.vue';
import LagoonBoard from '../board/LagoonBoard.vue';
import BoardScenes from '../BoardScenes.vue';
import BestiaryDialog from '../creatures/BestiaryDialog.vue';
import CrewPanel from '../CrewPanel.vue';
import { crewColours } from '../look';
import { forTheRoom, withBriefCreatures } from '../room-names';
import { usePlacingKeys } from '../tabletop/placing';
import ReportControls from '../tabletop/ReportControls.vue';
import { useReporting } from '../tabletop/reporting';
import TabletopBoard from '../tabletop/TabletopBoard.vue';
import { captionOf } from '../telling';
import TurnTracker from '../TurnTracker.vue';
import { useAiming } from './aiming';
import ChoiceControls from './ChoiceControls.vue';
import { useChoosing } from './choosing';
import CrewDialog from './CrewDialog.vue';
import { useMapCursors } from './cursors';
import LagoonRecap from './LagoonRecap.vue';
import MoveControls from './MoveControls.vue';
import ShoeDialog from './ShoeDialog.vue';
import { useSteering } from './steering';
import UmpireDialog from './UmpireDialog.vue';

const host = useHost();
const inRoom = computed(() => host.preferences.consoleInRoom);
const { scenery } = useOpenGame<BogATen>().value;
const briefly = withBriefCreatures(scenery);
const play = useRoomNames<BogATen>((open) =>
  inRoom.value ? forTheRoom({ ...open, scenery: briefly }) : open,
);
const actions = useActions<Command>();
const navigation = useNavigation();
const steering = isCharted(scenery) ? useSteering(scenery) : null;
const reporting = steering ? null : useReporting();
const { aiming, accept: acceptAim, key: aimKey } = useAiming();
const choosing = useChoosing();
const early = useEarlyCards(
  () => ({
    chapter: play.value.view.turn,
    jokers: scenery.options.jokers > 0,
    seats: play.value.view.crews.map(({ name, colour, cards, status }) => ({
      name,
      colour: crewColours[colour],
      turns: cards === 'real' && status === 'playing',
    })),
  }),
  (cards) => actions.command({ do: 'set-aside', cards }),
);

/** A number is a crew's seat. */
const dialog = ref<'umpire' | 'shoe' | 'creatures' | number | null>(null);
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
  if (placing.value === null) reporting?.click(place);
  else if (await actions.command({ do: 'place-model', seat: placing.value, place })) placing.value = null;
}

if (steering && isCharted(scenery))
  useMapCursors(
    scenery,
    steering,
    () => placing.value,
    (at) => pick(at, false),
  );
if (reporting) usePlacingKeys(scenery.chart, () => placing.value !== null, pickTerrain);

function choose(key: string): boolean | Promise<boolean> {
  if (placing.value !== null) return false;
  if (aiming.value) return aimKey(key);
  return (choosing.menu.value ? choosing : (steering ?? reporting))?.key(key) ?? false;
}
</script>

<template>
  <PlayScreen
    :choose="choose"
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
      <button class="plain" title="Creatures" @click="dialog = 'creatures'">
        <GameIcon :path="rex" /> <span class="spare-word">Creatures</span>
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
        :scenery="scenery"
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

    <template #choice>
      <div v-if="aiming" class="row choice">
        <button class="primary" @click="acceptAim">Fire as shown <kbd>Enter</kbd></button>
        <span class="soft">To change it, drag a shooter onto another creature, or use the arrow keys.</span>
      </div>
      <ChoiceControls v-else-if="choosing.menu.value" :choosing="choosing" />
      <MoveControls v-else-if="steering" :steering="steering" :options="scenery.options" />
      <ReportControls v-else-if="reporting" :reporting="reporting" :options="scenery.options" />
    </template>

    <template #seats>
      <SeatPlace v-for="(crew, seat) in play.view.crews" :key="seat" :early="early" :seat="seat"
        ><button class="plain seat" :disabled="!!play.outcome" @click="dialog = seat">
          <CrewPanel
            :crew="crew"
            :scenery="play.scenery"
            :active="seat === play.asking?.question.seat"
          /></button
      ></SeatPlace>
    </template>
  </PlayScreen>

  <LagoonRecap v-if="navigation.resuming && !play.outcome" @close="navigation.resuming = false" />
  <UmpireDialog v-if="dialog === 'umpire'" @close="dialog = null" @crew="dialog = $event" />
  <BestiaryDialog v-else-if="dialog === 'creatures'" :scenery="scenery" @close="dialog = null" />
  <ShoeDialog v-else-if="dialog === 'shoe'" @close="dialog = null" />
  <CrewDialog
    v-else-if="dialog !== null && play.view.crews[dialog]"
    :seat="dialog"
    @close="dialog = null"
    @place="pickUp(dialog)"
  />
</template>

<style scoped>
.choice {
  padding-bottom: 0.5rem;
}
.choice .primary {
  font-size: 1.15rem;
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
