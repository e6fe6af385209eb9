<script setup lang="ts">
import { computed, ref } from 'vue';
import type { GameScreens } from '../../../kit/game/game-screens';
import { keyName } from '../../../kit/input/actions';
import { gameScreens } from '../../../kit/game/catalogue';
import { titleOptions } from '../../../shell/titles';
import ModalDialog from '../../../kit/widgets/ModalDialog.vue';
import OneOf from '../../../kit/widgets/OneOf.vue';
import { useNavigation } from '../../../kit/navigation/navigation';

const { screens } = defineProps<{ screens: GameScreens }>();

const { page } = useNavigation();
const kind = ref(screens.kind);
const shown = computed(() => gameScreens.get(kind.value) ?? screens);

const cardKeys: GameScreens['keys'] = [
  [['2–9', 'J', 'Q', 'K', 'A'], "A card's rank. No Enter is needed"],
  [['0', 'T', '1'], 'Ten'],
  [['S', 'H', 'D', 'C'], 'Its suit, when asked'],
  [['R', 'B'], 'Red or black: a card or a straw'],
  [['Space'], 'Turn a dealt card; a clear straw'],
  [['Enter'], 'Accept what is proposed, or what a digit or suit has picked'],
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

const replayKeys: GameScreens['keys'] = [
  [['Space'], 'Play, pause'],
  [['←', '→'], 'A step back, or on'],
  [['↑', '↓'], 'A turn or a jam back, or on'],
  [['Home', 'End'], 'The start, the end'],
];

const anywhere: GameScreens['keys'] = [
  [['?'], 'This list'],
  [['/'], 'In the rule book: search it'],
  [['Ctrl+P'], 'Print a reference, sheets, cards or a board'],
  [['Esc'], 'Close a dialog'],
];

const groups = computed(() =>
  page === 'replay'
    ? { 'A replay': replayKeys, Anywhere: anywhere }
    : {
        'Cards and questions': cardKeys,
        [shown.value.title]: shown.value.keys,
        'The Table': tableKeys,
        Anywhere: anywhere,
      },
);
</script>

<template>
  <ModalDialog title="Keys" :width="72">
    <div v-if="page !== 'game' && page !== 'replay'">
      <OneOf v-model="kind" label="Game" :options="titleOptions" />
    </div>
    <div class="groups">
      <section v-for="(list, title) in groups" :key="title">
        <h3>{{ title }}</h3>
        <dl>
          <template v-for="[keys, meaning] in list" :key="meaning">
            <dt>
              <kbd v-for="key in keys.map(keyName)" :key="key">{{ key }}</kbd>
            </dt>
            <dd>{{ meaning }}</dd>
          </template>
        </dl>
      </section>
    </div>
  </ModalDialog>
</template>

<style scoped>
.groups {
  display: grid;
  grid-template-columns: 1fr;
  gap: 1rem 2rem;
}
@media (width >= 56rem) {
  .groups {
    grid-template: auto auto 1fr / 1fr 1fr;
  }
  section:nth-child(2) {
    grid-row: span 3;
  }
}
h3 {
  margin-bottom: 0.5rem;
}
dl {
  display: grid;
  grid-template-columns: 10rem 1fr;
  gap: 0.35rem 1rem;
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
