<script setup lang="ts">
import {
  computed,
  defineAsyncComponent,
  nextTick,
  ref,
  shallowRef,
  useTemplateRef,
  watch,
  watchEffect,
} from 'vue';
import type { Seat } from '../../../engine/game';
import type { Line } from '../../../protocol/messages';
import { useCameraStatus } from '../camera/status';
import type { Telling } from '../game/game-screens';
import HintBubble from '../game/HintBubble.vue';
import OddsChips from '../game/OddsChips.vue';
import { useOpenGame } from '../game/open-game';
import PlayAnnouncer from '../game/PlayAnnouncer.vue';
import CardPicker from '../cards/CardPicker.vue';
import ConsoleOptions from '../choices/ConsoleOptions.vue';
import { usePlainChoice } from '../choices/plain-choice';
import type { KeyTaker, SeenCards } from '../input/typist';
import GuidePanel from './guide/GuidePanel.vue';
import { useNavigation } from '../navigation/navigation';
import CardStrip from './log/CardStrip.vue';
import CatchUpNote from './correction/CatchUpNote.vue';
import CorrectionDialog from './correction/CorrectionDialog.vue';
import ConsoleLayout, { type Pane } from './ConsoleLayout.vue';
import DueCard from './DueCard.vue';
import type { EarlyCards } from '../input/early-cards';
import EarlyPrompt from './EarlyPrompt.vue';
import GameLog from './log/GameLog.vue';
import { useHinting } from './hinting';
import { useSharedScreen } from './shared-screen';
import ActionButton from '../input/ActionButton.vue';
import { keyName, useShortcuts } from '../input/actions';
import { useCardEntry } from '../input/card-entry';
import { shortcuts } from '../input/shortcuts';
import PaceControls from './PaceControls.vue';
import PlayBar from './PlayBar.vue';
import PromptPanel from './PromptPanel.vue';

/** The Console's frame for any game: the prompt, card entry, the strip and the log, round the game's own parts. */
const { choose, adjust, nextSeat, covered, early, caption } = defineProps<{
  /** Takes the keys of the game's own controls. Gives undefined when none is open, and a plain choice then has the key. */
  choose?: (key: string) => ReturnType<KeyTaker> | undefined;
  adjust?: KeyTaker;
  /** Turns to the next of the seats that are being asked at once. False if there is no other. */
  nextSeat?: () => boolean;
  /** Whether a hint could give a secret away. */
  covered?: boolean;
  early?: EarlyCards;
  /** What has just happened, for a screen that the players share. */
  caption: () => Telling | null;
  /** How many rems wide the seats' panels must be on such a screen. */
  seatsWidth: number;
}>();
/** `setRight`: the umpire has chosen to make up for a seat's wrong card with overrides, instead of correcting it. */
const emit = defineEmits<{ setRight: [seat: Seat | null] }>();

const play = useOpenGame();
const navigation = useNavigation();
const plain = usePlainChoice();
const correcting = shallowRef<Line | null>(null);
const log = useTemplateRef('log');
const CameraStrip = defineAsyncComponent(() => import('../camera/CameraStrip.vue'));
const cameraStatus = useCameraStatus();
const camera = useTemplateRef<{ source: SeenCards }>('camera');
const isShared = useSharedScreen();
const pane = ref<Pane>('Board');
const picked = computed(() => early?.picked.value ?? null);
const told = computed(() => caption());
const due = computed(() => early?.due());

const { hint, action: hintAction, dismiss } = useHinting(() => covered || !!play.value.guidance);

async function enterLog(): Promise<void> {
  pane.value = 'Log';
  await nextTick();
  await log.value?.enter();
}

useShortcuts([{ ...shortcuts.log, run: enterLog }]);
const closeLog = { ...shortcuts.cancel, run: () => (pane.value = 'Board') };
// These come after the keys of the board and the Table, and before card entry.
useShortcuts(
  () => [
    { ...hintAction.value, disabled: hintAction.value.disabled || picked.value !== null },
    { ...closeLog, disabled: !isShared.value || pane.value !== 'Log' },
  ],
  { overControls: true, last: true },
);

const { half, waiting } = useCardEntry({
  early,
  seen: () => camera.value?.source,
  nextSeat: () => nextSeat?.() ?? false,
  choose: (key) => choose?.(key) ?? plain.key(key),
  adjust: adjust && ((key) => adjust(key)),
});

function setRight(seat: Seat | null): void {
  correcting.value = null;
  emit('setRight', seat);
}

// A finished game has no recap, and must not get one when undo or a correction opens it again.
watchEffect(() => play.value.outcome && (navigation.resuming = false));

watch([correcting, isShared], () => (pane.value = 'Board'));

const asked = computed(
  () => play.value.asking && play.value.screens.asked(play.value, play.value.asking.question),
);
</script>

<template>
  <ConsoleLayout v-model:pane="pane" :is-shared="isShared" :seats-width="seatsWidth">
    <template #board>
      <slot name="board" />
      <OddsChips />
    </template>
    <template #tray>
      <p
        v-if="isShared"
        role="status"
        aria-live="off"
        aria-label="Caption"
        class="caption bold"
        :class="told && [`tone-${told.tone}`, { long: told.text.length > 50 }]"
      >
        {{ told?.text }}
      </p>
      <CardStrip :brief="isShared" @correct="correcting = $event" />
      <slot name="tray" />
      <PaceControls v-if="play.hasBots" class="umpires-own" />
      <HintBubble v-if="hint" :why="hint === 'thinking' ? 'Thinking…' : hint.why">
        <ActionButton v-if="hint !== 'thinking' && hint.answer !== null" class="primary" :action="hintAction">
          Do that
        </ActionButton>
        <button class="plain" aria-label="Put the hint away" @click="dismiss">✕</button>
      </HintBubble>
    </template>
    <template #guide>
      <GuidePanel v-if="play.guidance" :guidance="play.guidance" :half="half" />
      <CatchUpNote />
      <CameraStrip v-if="cameraStatus.state !== 'off' || cameraStatus.problem" ref="camera" :early="early" />
    </template>
    <template #prompt>
      <PromptPanel
        class="on-prompt"
        :class="{ beneath: picked !== null }"
        :asked="asked"
        :hint="hint ? null : hintAction"
        :waiting="waiting"
      >
        <template #beside-question><slot name="beside-question" /></template>
        <template v-if="play.asking?.question.type === 'chance'">
          <DueCard v-if="due?.hold && !half" :card="due.card" :hold="due.hold" />
          <CardPicker :question="play.asking.question" :half="half"><slot name="beside-picker" /></CardPicker>
        </template>
        <slot v-else name="choice"><ConsoleOptions :plain="plain" /></slot>
      </PromptPanel>
      <EarlyPrompt
        v-if="early && picked !== null && asked"
        class="on-prompt"
        :early="early"
        :seat="picked"
        :asked="asked"
      />
    </template>
    <template #seats>
      <p v-if="play.game.goal" class="goal">{{ play.game.goal }}</p>
      <slot name="seats" />
    </template>
    <template #log><GameLog ref="log" @correct="correcting = $event" /></template>
    <template #bar>
      <PlayBar :quiet="isShared">
        <template #progress><slot name="progress" /></template>
        <template #tools>
          <button
            v-if="isShared"
            class="plain"
            :aria-pressed="pane === 'Log'"
            :title="keyName(shortcuts.log)"
            @click="pane = pane === 'Log' ? 'Board' : 'Log'"
          >
            Log
          </button>
          <slot name="tools" />
        </template>
      </PlayBar>
    </template>
  </ConsoleLayout>
  <PlayAnnouncer />
  <CorrectionDialog v-if="correcting" :line="correcting" @close="correcting = null" @set-right="setRight" />
</template>

<style scoped>
.on-prompt {
  grid-area: 1 / 1;
}
.beneath {
  visibility: hidden;
}
.goal {
  margin-bottom: var(--space-2);
  border-left: 0.25em solid var(--brass);
  padding-left: 0.5em;
  color: var(--brass-bright);
}
.caption {
  flex: 1 1 0;
  padding-left: 0.8rem;
  font-size: calc(1rem * var(--growth));
  line-height: 1.15;
  overflow-wrap: anywhere;
}
/* A long caption takes width from the cards beside it, sooner than take a third line from the board. */
.long {
  flex-basis: 75%;
  font-size: 1rem;
}
</style>
