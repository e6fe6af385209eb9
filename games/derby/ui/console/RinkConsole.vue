<script setup lang="ts">
import whistle from 'game-icon:whistle';
import { computed, ref, watch } from 'vue';
import { seats, skaterAt } from '../../rules/bout';
import { isReal } from '../../rules/cards/deck';
import { cardOf } from '../../rules/cards/cards';
import type { Command } from '../../rules/umpire/commands';
import { shortName, teamName } from '../../rules/words/names';
import ClockFace from '../../../../renderer/kit/game/ClockFace.vue';
import { useHost } from '../../../../renderer/kit/connection/host';
import { useActions } from '../../../../renderer/kit/game/open-game';
import PlayingCard from '../../../../renderer/kit/cards/PlayingCard.vue';
import { useNavigation } from '../../../../renderer/kit/navigation/navigation';
import PlayScreen from '../../../../renderer/kit/play/PlayScreen.vue';
import { useShortNames } from '../../../../renderer/kit/table/short-names';
import BoardPanel from '../../../../renderer/kit/board/BoardPanel.vue';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import type { Point } from '../../../../renderer/kit/board/paint';
import PlacingBar from '../../../../renderer/kit/board/PlacingBar.vue';
import ConsoleRow from '../../../../renderer/kit/choices/ConsoleRow.vue';
import { runKey } from '../../../../renderer/kit/choices/own-choice';
import { cellAt } from '../board/oval';
import RinkBoard from '../board/RinkBoard.vue';
import MatterPlate from '../career/MatterPlate.vue';
import { useSpotlight } from '../career/spotlight';
import ChoresNote from '../panels/ChoresNote.vue';
import JamTracker from '../panels/JamTracker.vue';
import RinkOverlays from '../panels/RinkOverlays.vue';
import { shortNames } from '../model/short-names';
import TeamPanel from '../panels/TeamPanel.vue';
import { boutOf, captionOf, colourOf } from '../model/telling';
import BoutRecap from './BoutRecap.vue';
import CoachDialog from './CoachDialog.vue';
import CoverControls from './CoverControls.vue';
import { useCover } from './cover';
import HandControls from './HandControls.vue';
import LineUpSheet from './LineUpSheet.vue';
import { usePlacingCursor } from './placing-cursor';
import PreviewPanel from './PreviewPanel.vue';
import RouteControls from './RouteControls.vue';
import SkaterDialog from './SkaterDialog.vue';
import ThrustControl from '../panels/ThrustControl.vue';
import UmpireDialog from './UmpireDialog.vue';
import { useOwnChoices } from '../model/own-choices';

const host = useHost();
const inRoom = computed(() => host.preferences.consoleInRoom);
const play = useShortNames(shortNames, () => inRoom.value);
const actions = useActions<Command>();
const navigation = useNavigation();
const bout = computed(() => boutOf(play.value));
const matter = useSpotlight(() => bout.value);

const { openTo, covered, isOnPhone, uncover, key: coverKey } = useCover();
const { hand, returnPlan, route, cards, liningUp, opening, preview } = useOwnChoices(openTo);
const plan = computed(() => returnPlan.value ?? route.value?.plan ?? preview.value?.plan ?? null);

const dialog = ref<
  { is: 'umpire' } | { is: 'coach'; seat: 0 | 1 } | { is: 'skater' | 'placing'; index: number } | null
>(null);

// Play can go on, or be undone, while a skater is picked up. Her index would then point at another skater, or at none.
watch(
  () => play.value.view.jam && `${play.value.view.number}/${play.value.view.phase}`,
  () => dialog.value && 'index' in dialog.value && (dialog.value = null),
);

function choose(key: string) {
  if (dialog.value?.is === 'placing') return false;
  if (covered.value !== null) return coverKey(key);
  const open = route.value ?? cards.value ?? liningUp.value;
  return open ? runKey(open.actions, key) : undefined;
}

async function pick(at: Point): Promise<void> {
  const [cell, { asking }] = [cellAt(at), play.value];
  if (!cell) return;
  const { distance: segment, lane } = cell;
  if (dialog.value?.is === 'placing') {
    if (await actions.command({ do: 'place', skater: dialog.value.index, segment, lane }))
      dialog.value = null;
  } else if (asking?.forPerson && returnPlan.value?.ends.some((end) => end.lane === lane))
    void actions.answer(asking.number, { lane });
  else route.value?.click(cell);
}

usePlacingCursor(() => (dialog.value?.is === 'placing' ? dialog.value.index : null), pick);

/** Even a hint for a public question, such as whether to block, gives away something of a dealt hand. */
const hintShowsHand = computed(() => {
  const { asking, view } = play.value;
  const seat = asking?.question.seat ?? null;
  return inRoom.value && seat !== null && seat !== openTo.value && !isReal(view, seat);
});
</script>

<template>
  <PlayScreen
    :choose="choose"
    :adjust="(key) => runKey(opening?.actions ?? [], key)"
    :seats-width="11"
    :covered="covered !== null || hintShowsHand"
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
      <PreviewPanel v-if="preview" :preview="preview" :brief="!!cards" />
      <LineUpSheet v-if="liningUp" class="umpires-own" :lining-up="liningUp" />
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
      <!-- A dealt hand stays in sight while its coach is doing something else. -->
      <div v-if="hand?.length && !cards && !inRoom" class="held" role="group" aria-label="Your hand">
        <span class="soft">Your<br />hand</span>
        <PlayingCard v-for="held in hand" :key="held" :card="cardOf(held)" />
      </div>
    </template>

    <template v-if="opening" #beside-picker>
      <ThrustControl v-bind="opening.control" />
      <i v-if="opening.reason" class="soft reason">{{ opening.reason }}.</i>
    </template>

    <template #choice>
      <CoverControls
        v-if="covered !== null"
        :team="teamName(bout, covered)"
        :is-on-phone="isOnPhone"
        :in-room="inRoom"
        @uncover="uncover"
      />
      <RouteControls v-else-if="route" :route="route" />
      <HandControls v-else-if="cards" :cards="cards" :static-data="play.staticData" />
      <ConsoleRow
        v-else-if="liningUp"
        :actions="[liningUp.accept]"
        :note="`${liningUp.reason ? `${liningUp.reason}. ` : ''}To change one, click a post and then a skater, or use the arrow keys.`"
      />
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
      <MatterPlate v-if="matter" class="matter" :matter />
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
.reason {
  flex: 1 1 8rem;
  margin-left: 0.4rem;
  font-size: 0.9rem;
  line-height: 1.15;
}
.matter {
  margin-top: 0.4rem;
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
