<script setup lang="ts">
import whistle from 'game-icon:whistle';
import { computed, ref, watch } from 'vue';
import type { Derby } from '../../rules';
import { jamOf, seats, skaterAt } from '../../rules/bout';
import { cardOf } from '../../rules/cards/cards';
import type { Command } from '../../rules/umpire/commands';
import { deckOf, isReal } from '../../rules/cards/deck';
import { wayBack } from '../../rules/jam/penalties';
import { shortName, teamName } from '../../rules/words/names';
import ClockFace from '../../../../renderer/kit/game/ClockFace.vue';
import { useHost } from '../../../../renderer/kit/connection/host';
import { useActions, useOpenGame } from '../../../../renderer/kit/game/open-game';
import PlayingCard from '../../../../renderer/kit/cards/PlayingCard.vue';
import { useNavigation } from '../../../../renderer/kit/navigation/navigation';
import PlayScreen from '../../../../renderer/kit/play/PlayScreen.vue';
import { useRoomNames } from '../../../../renderer/kit/table/room-names';
import BoardPanel from '../../../../renderer/kit/board/BoardPanel.vue';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import type { Point } from '../../../../renderer/kit/board/paint';
import PlacingBar from '../../../../renderer/kit/board/PlacingBar.vue';
import { cellAt } from '../board/oval';
import RinkBoard from '../board/RinkBoard.vue';
import ChoresNote from '../panels/ChoresNote.vue';
import JamTracker from '../panels/JamTracker.vue';
import RinkOverlays from '../panels/RinkOverlays.vue';
import { forTheRoom } from '../model/room-names';
import TeamPanel from '../panels/TeamPanel.vue';
import { boutOf, captionOf, colourOf } from '../model/telling';
import BoutRecap from './BoutRecap.vue';
import CoachDialog from './CoachDialog.vue';
import { useCover } from './cover';
import { inOrder, useHandPlay } from '../model/hand-play';
import HandControls from './HandControls.vue';
import LineUpSheet from './LineUpSheet.vue';
import { useLiningUp } from '../model/lining-up';
import { usePlacingCursor } from './placing-cursor';
import RouteControls from './RouteControls.vue';
import { useRouting } from '../model/routing';
import SkaterDialog from './SkaterDialog.vue';
import ThrustControl from '../panels/ThrustControl.vue';
import UmpireDialog from './UmpireDialog.vue';
import { useRealOpening } from '../model/real-opening';

const host = useHost();
const inRoom = computed(() => host.preferences.consoleInRoom);
const briefly = forTheRoom(useOpenGame<Derby>().value.staticData);
const play = useRoomNames<Derby>((open) => (inRoom.value ? { ...open, staticData: briefly } : open));
const actions = useActions<Command>();
const navigation = useNavigation();
const bout = computed(() => boutOf(play.value));

const { openTo, covered, isOnPhone, lift, key: coverKey } = useCover();
const routing = useRouting();
const handPlay = useHandPlay(openTo);
const liningUp = useLiningUp(openTo);
const opening = useRealOpening();

const dialog = ref<
  { is: 'umpire' } | { is: 'coach'; seat: 0 | 1 } | { is: 'skater' | 'placing'; index: number } | null
>(null);

// Play can go on, or be undone, while a skater is picked up. Her number would then be another's, or nobody's.
watch(
  () => play.value.view.jam && `${play.value.view.number}/${play.value.view.phase}`,
  () => dialog.value && 'index' in dialog.value && (dialog.value = null),
);

function choose(key: string) {
  if (dialog.value?.is === 'placing') return false;
  if (covered.value !== null) return coverKey(key);
  if (routing.outlook.value) return routing.key(key);
  if (handPlay.choice.value) return handPlay.key(key);
  return liningUp.choice.value ? liningUp.key(key) : undefined;
}

async function pick(at: Point): Promise<void> {
  const cell = cellAt(at);
  if (!cell) return;
  if (dialog.value?.is === 'placing') {
    if (
      await actions.command({
        do: 'place',
        skater: dialog.value.index,
        segment: cell.distance,
        lane: cell.lane,
      })
    )
      dialog.value = null;
  } else if (plan.value?.route !== null) routing.click(cell);
  else if (play.value.asking?.forPerson && plan.value.ends.some(({ lane }) => lane === cell.lane))
    void actions.answer(play.value.asking.number, { lane: cell.lane });
}

usePlacingCursor(() => (dialog.value?.is === 'placing' ? dialog.value.index : null), pick);

const plan = computed(() => {
  const { asking, view } = play.value;
  if (asking?.question.for !== 'return')
    return routing.outlook.value?.plan ?? handPlay.preview.value?.plan ?? null;
  const { distance, lanes } = wayBack(jamOf(view));
  return {
    colour: '',
    ends: lanes.map((lane) => ({ distance, lane })),
    zones: [],
    route: null,
    cursor: null,
  };
});

/** Advice on an open question, such as whether to block, is still drawn from the hand. */
const hintWouldTell = computed(() => {
  const { asking, view } = play.value;
  const seat = asking?.question.seat ?? null;
  return inRoom.value && seat !== null && seat !== openTo.value && !isReal(view, seat);
});

/** A dealt hand stays in sight while its coach is doing something else. */
const heldAside = computed(() => {
  const { view } = play.value;
  const seat = openTo.value;
  return seat === null ||
    inRoom.value ||
    view.phase !== 'skating' ||
    isReal(view, seat) ||
    handPlay.choice.value
    ? []
    : inOrder(deckOf(view, seat).hand);
});
</script>

<template>
  <PlayScreen
    :choose="choose"
    :adjust="opening.key"
    :seats-width="11"
    :covered="covered !== null || hintWouldTell"
    :caption="() => captionOf(play, play.lines)"
    @set-right="dialog = { is: 'umpire' }"
  >
    <template #progress><JamTracker :view="play.view" /></template>
    <template #tools>
      <button
        v-if="host.clock"
        class="plain"
        :title="host.clock.running ? 'Pause the clock' : 'Start the clock'"
        @click="actions.pause(host.clock.running)"
      >
        <ClockFace />
      </button>
      <button class="plain" :disabled="!!play.outcome" @click="dialog = { is: 'umpire' }">
        <GameIcon :path="whistle" /> Umpire
      </button>
    </template>

    <template #board>
      <RinkBoard movable :plan="plan" @pick="pick" />
      <PlacingBar
        v-if="dialog?.is === 'placing' && play.view.jam"
        :name="shortName(bout, skaterAt(play.view, dialog.index))"
        @cancel="dialog = null"
      />
      <RinkOverlays />
      <LineUpSheet
        v-if="liningUp.choice.value"
        :bout="bout"
        :lining-up="liningUp"
        class="umpires-own"
        :seat="liningUp.choice.value.seat"
      />
      <BoardPanel
        v-else-if="covered !== null && !isOnPhone && play.view.phase === 'line-ups'"
        at="middle"
        :colour="colourOf(play, covered)"
      >
        <h2 v-if="inRoom">The {{ teamName(bout, covered) }} choose, in secret.</h2>
        <h2 v-else>The {{ teamName(bout, covered) }} choose. Everyone else, look away.</h2>
      </BoardPanel>
    </template>

    <template #tray>
      <div v-if="heldAside.length" class="held" role="group" aria-label="Your hand">
        <span class="soft">Your<br />hand</span>
        <PlayingCard v-for="held in heldAside" :key="held" :card="cardOf(held)" />
      </div>
    </template>

    <template v-if="opening.now.value" #beside-picker>
      <ThrustControl v-bind="opening.now.value" @thrust="opening.setThrust" @deck="opening.key('/')" />
    </template>

    <template #choice>
      <div v-if="covered !== null && isOnPhone" class="row choice" role="group" aria-label="On a phone">
        <span>The {{ teamName(bout, covered) }} are choosing on their phone.</span>
        <button @click="lift">Answer for them</button>
        <span class="soft">That shows their secret {{ inRoom ? 'to the whole room' : 'here' }}.</span>
      </div>
      <div v-else-if="covered !== null && inRoom" class="row choice" role="group" aria-label="Cover">
        <button class="primary" @click="navigation.help = { page: 'phones' }">Choose on a phone</button>
        <button @click="lift">Show it to the room <kbd>Y</kbd></button>
        <span class="soft"
          >This is secret, and the whole room can see this screen. A phone keeps it private.</span
        >
      </div>
      <div v-else-if="covered !== null" class="row choice" role="group" aria-label="Cover">
        <button class="primary" @click="lift">
          I coach the {{ teamName(bout, covered) }}: show me <kbd>Y</kbd>
        </button>
        <span class="soft">This is secret. The other coach should look away.</span>
      </div>
      <RouteControls
        v-else-if="routing.outlook.value"
        :outlook="routing.outlook.value"
        @accept="routing.accept"
      />
      <HandControls v-else-if="handPlay.choice.value" :hand-play="handPlay" :staticData="play.staticData" />
      <div v-else-if="liningUp.choice.value" class="row choice">
        <button class="primary" @click="liningUp.accept">
          {{
            !liningUp.choice.value.bench
              ? 'Field these five'
              : liningUp.swap.value
                ? 'Make the change'
                : 'No change'
          }}
          <kbd>Enter</kbd>
        </button>
        <span class="soft">To change one, click a post and then a skater, or use the arrow keys.</span>
      </div>
    </template>

    <template #seats>
      <TeamPanel
        v-for="seat in seats"
        :key="seat"
        :bout="bout"
        :seat="seat"
        :active="play.asking?.question.skater ?? null"
        :open="seat === openTo"
        :in-room="inRoom"
        @coach="dialog = { is: 'coach', seat }"
        @skater="dialog = { is: 'skater', index: $event }"
      />
      <ChoresNote />
    </template>
  </PlayScreen>

  <BoutRecap v-if="navigation.resuming && !play.outcome" @close="navigation.resuming = false" />
  <UmpireDialog
    v-if="dialog?.is === 'umpire'"
    @close="dialog = null"
    @coach="dialog = { is: 'coach', seat: $event }"
  />
  <CoachDialog v-else-if="dialog?.is === 'coach'" :seat="dialog.seat" @close="dialog = null" />
  <SkaterDialog
    v-else-if="dialog?.is === 'skater' && play.view.jam"
    :index="dialog.index"
    @close="dialog = null"
    @place="dialog = { is: 'placing', index: dialog.index }"
  />
</template>

<style scoped>
.choice {
  padding-bottom: 0.4rem;
}
.choice > button {
  flex: none;
  font-size: 1.15rem;
}
.held {
  display: flex;
  flex: none;
  gap: 2px;
  border-left: 1px solid var(--line);
  padding: 0 0.8rem;
  font-size: 0.8rem;
}
.held .soft {
  margin-right: 0.3rem;
}
</style>
