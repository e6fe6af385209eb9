<script setup lang="ts">
import bulb from 'game-icon:light-bulb';
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue';
import type { Line } from '../../../protocol/messages';
import type { Telling } from '../../app/game-screens';
import HintBubble from '../../app/HintBubble.vue';
import { useHost } from '../../app/host';
import OddsChips from '../../app/OddsChips.vue';
import { useOpenGame } from '../../app/open-game';
import CardPicker from '../../cards/CardPicker.vue';
import type { KeyTaker } from '../../cards/typist';
import GameIcon from '../../ui/GameIcon.vue';
import { isField, keepKeyboard } from '../typing';
import CardStrip from './CardStrip.vue';
import CorrectionDialog from './CorrectionDialog.vue';
import DueCard from './DueCard.vue';
import type { EarlyCards } from './early-cards';
import EarlyPrompt from './EarlyPrompt.vue';
import GameLog from './GameLog.vue';
import GameOver from './GameOver.vue';
import { useHinting } from './hinting';
import { useInRoom } from './in-room';
import { useKeyboard } from './keyboard';
import PaceControls from './PaceControls.vue';
import PhoneSign from './PhoneSign.vue';
import PlayBar from './PlayBar.vue';
import RoomCaption from './RoomCaption.vue';
import RuleLink from './RuleLink.vue';

/** The Console's frame for any game: the prompt, card entry, the strip and the log, round the game's own parts. */
const { choose, adjust, covered, early } = defineProps<{
  choose: KeyTaker;
  adjust?: KeyTaker;
  /** Whether a hint could give a secret away. */
  covered?: boolean;
  early?: EarlyCards;
  /** What has just happened, for when the room sees this screen. */
  caption: () => Telling | null;
  /** How many rems wide the seats' panels must then be. */
  seatsWidth: number;
}>();

const host = useHost();
const play = useOpenGame();
const correcting = shallowRef<Line | null>(null);
const log = useTemplateRef('log');
const inRoom = useInRoom();
/** In the room, the log lies over the seats only while it is wanted. */
const logOpen = ref(false);
const picked = computed(() => early?.picked.value ?? null);
const due = computed(() => early?.due());

const { hint, offered, press: pressHint, dismiss } = useHinting(() => covered);

async function enterLog(): Promise<void> {
  logOpen.value = true;
  await nextTick();
  await log.value?.enter();
}

const { half, waiting, press } = useKeyboard({
  early,
  choose: (key) => choose(key),
  adjust: (key) => adjust?.(key) ?? false,
  takes(key, { target }) {
    if (key === 'Escape' && inRoom.value && logOpen.value) logOpen.value = false;
    else if (key === 'V' && offered.value && picked.value === null) pressHint();
    else if (key === 'I' && !isField(target)) void enterLog();
    else return false;
    return true;
  },
});

watch([correcting, inRoom], () => (logOpen.value = false));

const asked = computed(
  () => play.value.asking && play.value.screens.asked(play.value, play.value.asking.question),
);

let clickedAt: number | undefined;

/** The second half of a double click must not answer whatever the first has put under the pointer. */
function countOnce(event: MouseEvent): void {
  const asking = play.value.asking?.number;
  if (event.detail <= 1) clickedAt = asking;
  else if (asking !== clickedAt) event.stopPropagation();
}
</script>

<template>
  <div
    class="play"
    :class="{ room: inRoom }"
    :style="{ '--seats-width': `${seatsWidth}rem` }"
    @mousedown="keepKeyboard"
  >
    <main>
      <div class="board" :class="{ 'for-the-room': inRoom }">
        <slot name="board" />
        <OddsChips />
      </div>
      <div class="row tray">
        <RoomCaption v-if="inRoom" :telling="caption()" />
        <CardStrip class="turned" :bare="inRoom" @correct="correcting = $event" />
        <slot name="tray" />
        <PaceControls v-if="play.hasBots && !play.outcome" class="umpires-own" />
        <HintBubble v-if="hint" :why="hint === 'thinking' ? 'Thinking…' : hint.why">
          <button v-if="hint !== 'thinking' && hint.answer !== null" class="primary" @click="pressHint">
            Do that <kbd>V</kbd>
          </button>
          <button class="plain" aria-label="Put the hint away" @click="dismiss">✕</button>
        </HintBubble>
      </div>
      <section
        class="prompt"
        aria-label="Prompt"
        :class="{ aside: picked !== null }"
        :data-question="play.asking?.question.key"
        :data-asking="play.asking?.number"
        :style="{ '--seat': asked?.colour ?? 'var(--gold)' }"
        @click.capture="countOnce"
      >
        <template v-if="play.asking && asked">
          <div class="question">
            <div aria-live="polite">
              <h2>
                <bdi class="one-line seat-name">{{ asked.who }}</bdi><span class="one-line action"
                  >: {{ asked.action }}</span
                >
                <PhoneSign
                  v-if="play.asking.forPerson"
                  class="phone"
                  worded
                  :seat="play.asking.question.seat"
                />
              </h2>
              <p class="soft why">{{ asked.why }} <RuleLink :rule="asked.rule" /></p>
            </div>
            <button v-if="offered && !hint" class="plain hint umpires-own" @click="pressHint">
              <GameIcon :path="bulb" /> Hint <kbd>V</kbd>
            </button>
          </div>
          <p v-if="!play.asking.forPerson" class="bot">
            <template v-if="host.pace === 'paused'">The bots are paused. <kbd>Z</kbd> goes on.</template>
            <template v-else>The bot is playing… <kbd>Enter</kbd> skips ahead.</template>
            <b v-if="waiting" class="tone-big">Typed ahead: {{ waiting }}</b>
          </p>
          <div v-else class="answers umpires-own">
            <template v-if="play.asking.question.type === 'chance'">
              <DueCard v-if="due?.hold && !half" :card="due.card" :hold="due.hold" @press="press" />
              <CardPicker :question="play.asking.question" :half="half" @press="press"
                ><slot name="beside-picker"
              /></CardPicker>
            </template>
            <slot v-else name="choice" />
          </div>
        </template>
        <div v-else class="ending umpires-own"><GameOver /></div>
      </section>
      <EarlyPrompt
        v-if="early && picked !== null && asked"
        class="over-prompt"
        :early="early"
        :seat="picked"
        :asked="asked"
        @press="press"
      />
    </main>
    <aside>
      <div class="seats">
        <p v-if="play.game.goal" class="goal">{{ play.game.goal }}</p>
        <slot name="seats" />
      </div>
      <GameLog
        v-show="!inRoom || logOpen"
        ref="log"
        class="history umpires-own"
        @correct="correcting = $event"
      />
    </aside>
    <!-- Last for Tab, so that a stray Tab and Enter do not leave the game. -->
    <PlayBar class="bar umpires-own" :quiet="inRoom" @press="press">
      <template #progress><slot name="progress" /></template>
      <template #tools>
        <button v-if="inRoom" class="plain" :aria-pressed="logOpen" title="I" @click="logOpen = !logOpen">
          Log
        </button>
        <slot name="tools" />
      </template>
    </PlayBar>
  </div>
  <CorrectionDialog v-if="correcting" :line="correcting" @close="correcting = null" />
</template>

<style scoped>
.play {
  --prompt-size: 1.65rem;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(19rem, 25vw, 28rem);
  height: 100%;
  overflow: hidden;
}
.bar {
  grid-area: 1 / 1 / 2 / -1;
}
main {
  display: grid;
  grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
}
.board {
  position: relative;
  overflow: hidden;
}
.tray {
  position: relative;
  background: var(--deep);
}
.prompt {
  position: relative;
  display: flex;
  flex-direction: column;
  justify-content: space-between;
  min-height: 9.2rem;
  border-left: 0.5rem solid var(--seat);
  padding: 0.6rem 1rem 0.6rem;
  background: var(--panel);
  overflow-wrap: break-word;
}
.prompt,
.over-prompt {
  grid-area: 3 / 1;
}
.aside {
  visibility: hidden;
}
.question {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}
.ending {
  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: space-between;
}
.phone {
  margin-left: 0.8rem;
}
h2 {
  display: flex;
  font-size: var(--prompt-size);
  line-height: 1.25;
  white-space: nowrap;
}
.question:has(.hint) h2 {
  padding-right: 6.5rem;
}
/* The name gives way first, but an action may have a name in it too. */
.action {
  flex: none;
  max-width: calc(100% - 6em);
}
h2:has(.phone) .action {
  max-width: calc(100% - 9em);
}
.hint {
  position: absolute;
  top: 0.45rem;
  right: 0.4rem;
  padding-inline: 0.5em;
  color: var(--brass-bright);
}

.goal {
  margin-bottom: 0.5rem;
  border-left: 0.25em solid var(--brass);
  padding-left: 0.5em;
  color: var(--brass-bright);
}

.bot {
  padding-bottom: 1rem;
  color: var(--soft);
  font-size: 1.2rem;
}
aside {
  display: grid;
  grid-template-rows: auto minmax(6rem, 1fr);
  border-left: 1px solid var(--line);
  background: var(--deep);
}
.seats {
  overflow-y: auto;
  border-bottom: 1px solid var(--line);
  padding: 0.5rem;
}

.room {
  --prompt-size: calc(1.25rem * var(--growth));
  --crew-gap: 0;
  --crew-padding: 0.1em;
  --seat-gap: 0.2rem;
  --pick-padding: 0.1em;
  grid-template-columns: minmax(0, 1fr) var(--seats-width);
}
.room .tray {
  gap: 0;
}
.room .turned {
  flex: 0 1 auto;
  max-width: 38%;
  height: 2.7rem;
  padding: 0 0.3rem;
}
.room .prompt {
  min-height: 6.3rem;
  border-left-width: 0.3rem;
  padding: 0.2rem 0.5rem 0.25rem;
}
.room .question:has(.hint) h2 {
  padding-right: 4rem;
}
.room h2 {
  display: block;
  line-height: 1.15;
  white-space: normal;
}
.room .action {
  white-space: normal;
}
.room bdi {
  display: inline-block;
  max-width: 65%;
  vertical-align: bottom;
}
.room .why {
  line-height: 1.15;
}
.room .bot {
  padding-bottom: 0.3rem;
  font-size: 1rem;
}
.room aside {
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
.room .seats,
.room .history {
  grid-area: 1 / 1;
}
.room .seats {
  border: 0;
  padding: 0.25rem;
}
.room .history {
  z-index: 1;
  background: var(--deep);
}
@media (aspect-ratio < 3 / 2) {
  .play.room .answers {
    zoom: 0.62;
  }
}
</style>
