<script setup lang="ts">
import bulb from 'game-icon:light-bulb';
import { useEventListener } from '@vueuse/core';
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import type { Line } from '../../../protocol/messages';
import HintBubble from '../../app/HintBubble.vue';
import { useHost } from '../../app/host';
import { useNotice } from '../../app/notice';
import OddsChips from '../../app/OddsChips.vue';
import { useActions, useOpenGame } from '../../app/open-game';
import CardPicker from '../../cards/CardPicker.vue';
import { keyOf } from '../../cards/keystroke';
import type { KeyTaker } from '../../cards/typist';
import GameIcon from '../../ui/GameIcon.vue';
import { useNavigation } from '../navigation';
import { isField, keepKeyboard, useTyping } from '../typing';
import CardStrip from './CardStrip.vue';
import CorrectionDialog from './CorrectionDialog.vue';
import GameLog from './GameLog.vue';
import GameOver from './GameOver.vue';
import { useHinting } from './hinting';
import PaceControls from './PaceControls.vue';
import PlayBar from './PlayBar.vue';
import RuleLink from './RuleLink.vue';

/** The Console's frame for any game: the prompt, card entry, the strip and the log, round the game's own parts. */
const { choose, adjust, covered } = defineProps<{ choose: KeyTaker; adjust?: KeyTaker; covered?: boolean }>();

const host = useHost();
const play = useOpenGame();
const actions = useActions();
const notice = useNotice();
const navigation = useNavigation();
const correcting = shallowRef<Line | null>(null);
const log = useTemplateRef('log');

const { hint, offered, press: pressHint, dismiss } = useHinting(() => covered);

async function takeBack(): Promise<boolean> {
  if (play.value.canTakeBack) return actions.undo();
  notice.refuse('The last thing done was not typing a card. Ctrl+Z undoes it.');
  return false;
}

const { half, waiting, press, onKeydown } = useTyping({
  ...actions,
  asking: () => play.value.asking,
  choose: (key) => choose(key),
  adjust: (key) => adjust?.(key) ?? false,
  skip: () => actions.setPace('skipping'),
  takeBack,
});

useEventListener('keydown', (event) => {
  if (event.target instanceof Element && event.target.closest('dialog')) return;
  if (document.querySelector('dialog[open]')) return;
  const key = event.repeat ? null : keyOf(event);
  if (event.key === '?') navigation.help = { page: 'keys' };
  else if (key === 'V' && offered.value) pressHint();
  else if (key === 'I' && !isField(event.target)) void log.value?.enter();
  else if (key === 'Z' && play.value.hasBots) void actions.togglePause();
  else onKeydown(event);
});

watch(
  () => play.value.revision,
  () =>
    notice.current?.refused &&
    play.value.fresh[0]?.by !== 'bot' &&
    play.value.fresh[0]?.by !== 'dealer' &&
    notice.clear(),
  { flush: 'sync' },
);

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
  <div class="play" @mousedown="keepKeyboard">
    <main>
      <div class="board">
        <slot name="board" />
        <OddsChips />
      </div>
      <div class="row tray">
        <CardStrip @correct="correcting = $event" /><slot name="tray" /><PaceControls
          v-if="play.hasBots && !play.outcome"
        />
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
        :data-question="play.asking?.question.key"
        :data-asking="play.asking?.number"
        :style="{ '--seat': asked?.colour ?? 'var(--brass)' }"
        @click.capture="countOnce"
      >
        <template v-if="play.asking && asked">
          <div aria-live="polite">
            <h2>
              <bdi class="one-line">{{ asked.who }}</bdi>: {{ asked.action }}
            </h2>
            <p class="soft">{{ asked.why }} <RuleLink :rule="asked.rule" /></p>
          </div>
          <button v-if="offered && !hint" class="plain hint" @click="pressHint">
            <GameIcon :path="bulb" /> Hint <kbd>V</kbd>
          </button>
          <p v-if="!play.asking.forPerson" class="bot">
            <template v-if="host.pace === 'paused'">The bots are paused. <kbd>Z</kbd> goes on.</template>
            <template v-else>The bot is playing… <kbd>Enter</kbd> skips ahead.</template>
            <b v-if="waiting" class="tone-big">Typed ahead: {{ waiting }}</b>
          </p>
          <CardPicker
            v-else-if="play.asking.question.type === 'chance'"
            :question="play.asking.question"
            :half="half"
            @press="press"
            ><slot name="beside-picker"
          /></CardPicker>
          <slot v-else name="choice" />
        </template>
        <GameOver v-else />
      </section>
    </main>
    <aside>
      <div class="seats">
        <p v-if="play.game.goal" class="goal">{{ play.game.goal }}</p>
        <slot name="seats" />
      </div>
      <GameLog ref="log" @correct="correcting = $event" />
    </aside>
    <!-- Last for Tab, so that a stray Tab and Enter do not leave the game. -->
    <PlayBar class="bar" @press="press">
      <template #progress><slot name="progress" /></template>
      <template #tools><slot name="tools" /></template>
    </PlayBar>
  </div>
  <CorrectionDialog v-if="correcting" :line="correcting" @close="correcting = null" />
</template>

<style scoped>
.play {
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
}
h2 {
  display: flex;
  padding-right: 6.5rem;
  font-size: 1.65rem;
  line-height: 1.25;
  white-space: nowrap;
}
bdi {
  color: var(--seat);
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
  grid-template-rows: auto minmax(9rem, 1fr);
  border-left: 1px solid var(--line);
  background: var(--deep);
}
.seats {
  overflow-y: auto;
  border-bottom: 1px solid var(--line);
  padding: 0.5rem;
}
</style>
