<script setup lang="ts">
import stack from 'game-icon:card-draw';
import whistle from 'game-icon:whistle';
import { ref } from 'vue';
import type { BogATen } from '../../../rules/bog-a-ten';
import type { Point } from '../../../rules/bog-a-ten/chart/geometry';
import type { Command } from '../../../rules/bog-a-ten/commands';
import { shoeSize } from '../../../rules/bog-a-ten/shoe';
import { useActions, useOpenGame } from '../../app/open-game';
import { useNavigation } from '../../console/navigation';
import PlayScreen from '../../console/play/PlayScreen.vue';
import GameIcon from '../../ui/GameIcon.vue';
import PlacingBar from '../../ui/PlacingBar.vue';
import LagoonBoard from '../board/LagoonBoard.vue';
import CrewPanel from '../CrewPanel.vue';
import FightScene from '../fight/FightScene.vue';
import { useShownFight } from '../fight/shown-fight';
import FinalStandings from '../FinalStandings.vue';
import ShoeWarning from '../ShoeWarning.vue';
import TurnTracker from '../TurnTracker.vue';
import { useAiming } from './aiming';
import CrewDialog from './CrewDialog.vue';
import MoveControls from './MoveControls.vue';
import LagoonRecap from './LagoonRecap.vue';
import ShoeDialog from './ShoeDialog.vue';
import { useSteering } from './steering';
import UmpireDialog from './UmpireDialog.vue';

const play = useOpenGame<BogATen>();
const actions = useActions<Command>();
const navigation = useNavigation();
const steering = useSteering();
const { plan, ghost, pointer } = steering;
const { aiming, accept: acceptAim, key: aimKey } = useAiming();
const fight = useShownFight('typist');

/** A number is a crew's seat. */
const dialog = ref<'umpire' | 'shoe' | number | null>(null);
/** The crew that the umpire is about to put down somewhere else. */
const placing = ref<number | null>(null);

function pickUp(seat: number): void {
  placing.value = seat;
  dialog.value = null;
}

async function pick(at: Point, shift: boolean): Promise<void> {
  if (placing.value === null) steering.click(at, shift);
  else if (await actions.command({ do: 'place', seat: placing.value, at })) placing.value = null;
}

const bringBack = async () =>
  play.value.asking !== null && actions.answer(play.value.asking.number, 'return');

function choose(key: string): boolean | Promise<boolean> {
  if (placing.value !== null) return false;
  if (play.value.asking?.question.for === 'company') return key === 'Enter' && bringBack();
  return aiming.value ? aimKey(key) : steering.key(key);
}
</script>

<template>
  <PlayScreen :choose="choose">
    <template #progress><TurnTracker :view="play.view" /></template>
    <template #tools>
      <button
        v-if="play.view.crews.some(({ cards }) => cards === 'real')"
        class="plain"
        :disabled="!!play.outcome"
        @click="dialog = 'shoe'"
      >
        <GameIcon :path="stack" /> Shoe: {{ shoeSize - play.view.shoe.turned }}
      </button>
      <button class="plain" :disabled="!!play.outcome" @click="dialog = 'umpire'">
        <GameIcon :path="whistle" /> Umpire
      </button>
    </template>

    <template #board>
      <LagoonBoard
        movable
        :plan="placing === null ? plan : null"
        :ghost="placing === null ? ghost : []"
        @pick="pick"
        @hover="(at: Point | null) => (pointer = at)"
      />
      <PlacingBar
        v-if="placing !== null"
        :name="play.view.crews[placing]?.name ?? ''"
        @cancel="placing = null"
      />
      <FightScene v-else-if="fight" v-bind="fight" :aiming="aiming" />
      <ShoeWarning />
      <FinalStandings v-if="play.outcome" :view="play.view" :outcome="play.outcome" />
    </template>

    <template #choice>
      <div v-if="aiming" class="row choice">
        <button class="primary" @click="acceptAim">Fire as shown <kbd>Enter</kbd></button>
        <span class="soft">To change it, drag a shooter onto another creature, or use the arrow keys.</span>
      </div>
      <div v-else-if="play.asking?.question.for === 'company'" class="choice">
        <button class="primary" @click="bringBack">Bring everyone back <kbd>Enter</kbd></button>
      </div>
      <MoveControls v-else :steering="steering" :options="play.scenery.options" />
    </template>

    <template #seats>
      <button
        v-for="(crew, seat) in play.view.crews"
        :key="seat"
        class="plain seat"
        :disabled="!!play.outcome"
        @click="dialog = seat"
      >
        <CrewPanel :crew="crew" :scenery="play.scenery" :active="seat === play.asking?.question.seat" />
      </button>
    </template>
  </PlayScreen>

  <LagoonRecap v-if="navigation.resuming && !play.outcome" @close="navigation.resuming = false" />
  <UmpireDialog v-if="dialog === 'umpire'" @close="dialog = null" @crew="dialog = $event" />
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
.seat + .seat {
  margin-top: 0.35rem;
}
</style>
