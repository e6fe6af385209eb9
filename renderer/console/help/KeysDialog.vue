<script setup lang="ts">
import type { GameScreens } from '../../app/game-screens';
import ModalDialog from '../../ui/ModalDialog.vue';

defineProps<{ screens: GameScreens }>();

const cardKeys: GameScreens['keys'] = [
  [['2–9', 'J', 'Q', 'K', 'A'], "A card's rank. No Enter is needed"],
  [['0', 'T', '1'], 'Ten'],
  [['S', 'H', 'D', 'C'], 'Its suit, when asked'],
  [['R', 'B'], 'Red or black: a card or a straw'],
  [['Space'], 'Turn a dealt card; a clear straw'],
  [['Enter'], 'Accept what is proposed'],
  [['V'], 'A hint. Press it again to do as it says'],
  [['Enter', 'Z'], 'While a bot plays: skip ahead; pause'],
  [['Backspace'], 'Take back the last card'],
  [['I'], 'Correct an earlier card: pick it in the log with ↑ and ↓, then Enter'],
  [['Ctrl+Z', 'Ctrl+Shift+Z'], 'Undo, redo'],
];

const tableKeys: GameScreens['keys'] = [
  [['Alt+click', 'Alt+P'], 'Point at the board: once, or with every click'],
  [['Alt+F', 'Alt+W'], 'Frame a part of the board; show the whole of it'],
  [['Alt+B', 'Alt+S', 'Alt+R'], "Blank the Table; put up the standings, or this question's rule"],
  [['PgUp', 'PgDn', 'Esc'], 'Turn the pages of what is up; take it down'],
];
</script>

<template>
  <ModalDialog title="Keys" :width="40">
    <dl>
      <template v-for="[keys, meaning] in [...cardKeys, ...screens.keys, ...tableKeys]" :key="meaning">
        <dt>
          <kbd v-for="key in keys" :key="key">{{ key }}</kbd>
        </dt>
        <dd>{{ meaning }}</dd>
      </template>
    </dl>
  </ModalDialog>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0.55rem 1.2rem;
  margin: 0;
}
dt {
  display: flex;
  align-items: start;
  justify-content: end;
  gap: 0.25rem;
  font-size: 1.1rem;
}
dd {
  margin: 0;
}
</style>
