<script setup lang="ts">
import { ref, watch } from 'vue';
import BoardInWords from '../game/BoardInWords.vue';
import { useOpenGame } from '../game/open-game';
import { keyName, useShortcuts } from '../input/actions';
import { shortcuts } from '../input/shortcuts';
import MomentStage from '../show/MomentStage.vue';
import { boardCursor, provideBoardDescription } from '../board/board-keys';
import { useTitle } from '../navigation/page';
import { keepKeyboard, leaveList } from '../input/presses';

/** What a small Console shows above its prompt, one at a time. */
export type Pane = 'Board' | 'Seats' | 'Log' | 'Menu';
const panes: Pane[] = ['Board', 'Seats', 'Log', 'Menu'];

/**
 * How the Console is laid out, in play and in a replay. On a small screen the prompt stays, and the board, the seats,
 * the log and the bar take turns above it.
 */
defineProps<{
  /** Whether the players see this screen too. */
  isShared: boolean;
  /** How many rems wide the seats' panels must be on a shared screen. */
  seatsWidth: number;
}>();
/** A shared screen uses it too: there the log lies over the seats while the pane is 'Log'. */
const pane = defineModel<Pane>('pane', { default: 'Board' });

const play = useOpenGame();
const inWords = ref(false);
const description = provideBoardDescription();
useTitle(() => `${play.value.replay ? 'Replay: ' : ''}${play.value.game.name}`);
watch(boardCursor, (cursor) => cursor && (pane.value = 'Board'));

const readBoard = { ...shortcuts.inWords, run: () => (inWords.value = true) };
useShortcuts([readBoard]);
</script>

<template>
  <div
    class="console-layout"
    :class="{ shared: isShared }"
    :data-pane="pane"
    :style="{ '--seats-width': `${seatsWidth}rem` }"
    @mousedown="keepKeyboard"
    @mouseup="leaveList"
  >
    <main>
      <div class="board" :class="{ 'for-the-room': isShared }"><slot name="board" /><MomentStage /></div>
      <div class="row tray">
        <slot name="tray" />
        <button
          class="plain soft rigid in-words umpires-own"
          :aria-label="readBoard.label"
          @click="readBoard.run"
        >
          <span v-if="!isShared">In words</span> <kbd>{{ keyName(readBoard) }}</kbd>
        </button>
      </div>
      <div class="guide-place"><slot name="guide" /></div>
      <div class="prompt-place"><slot name="prompt" /></div>
    </main>
    <aside aria-label="Seats and log">
      <div class="seat-list" role="group" aria-label="Seats" tabindex="0"><slot name="seats" /></div>
      <div class="log-place umpires-own"><slot name="log" /></div>
    </aside>
    <nav aria-label="Show">
      <button
        v-for="each in panes"
        :key="each"
        class="plain"
        :aria-pressed="each === pane"
        @click="pane = each"
      >
        {{ each }}
      </button>
    </nav>
    <!-- Last for Tab, so that a stray Tab and Enter do not leave the game. -->
    <div class="bar-place umpires-own"><slot name="bar" /></div>
    <p :id="description" hidden>The semicolon key gives this board in words.</p>
  </div>
  <BoardInWords v-if="inWords" @close="inWords = false" />
</template>

<style scoped src="./console-layout.css"></style>
