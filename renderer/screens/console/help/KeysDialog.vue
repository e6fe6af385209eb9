<script setup lang="ts">
import { computed, ref } from 'vue';
import type { GameScreens } from '../../../kit/game/game-screens';
import { keyName } from '../../../kit/input/actions';
import { anywhereHelp, cardHelp, replayHelp, tableHelp } from '../../../kit/input/key-help';
import { gameScreens } from '../../../kit/game/catalogue';
import { titleOptions } from '../../../shell/titles';
import ModalDialog from '../../../kit/widgets/ModalDialog.vue';
import OneOf from '../../../kit/widgets/OneOf.vue';
import { useNavigation } from '../../../kit/navigation/navigation';

const { screens } = defineProps<{ screens: GameScreens }>();

const { page } = useNavigation();
const kind = ref(screens.kind);
const shown = computed(() => gameScreens.get(kind.value) ?? screens);

const groups = computed(() =>
  page === 'replay'
    ? { 'A replay': replayHelp, Anywhere: anywhereHelp }
    : {
        'Cards and questions': cardHelp,
        [shown.value.title]: shown.value.keys,
        'The Table': tableHelp,
        Anywhere: anywhereHelp,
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
