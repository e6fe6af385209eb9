<script setup lang="ts">
import { ref, watch } from 'vue';
import type { BogATen } from '../../rules';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import MainButton from '../../../../renderer/kit/choices/MainButton.vue';
import ActionButton from '../../../../renderer/kit/input/ActionButton.vue';
import { givingUp } from '../model/forecast';
import { useMoveInHand } from '../model/move-selection';
import type { Report } from '../model/reporting';
import HasteSwitch from '../panels/HasteSwitch.vue';
import RepairButton from '../panels/RepairButton.vue';

defineProps<{ report: Report }>();
const play = useOpenGame<BogATen>();

/** A phone cannot undo, so giving up takes a second tap somewhere else. */
const isGivingUp = ref(false);
watch(useMoveInHand(), () => (isGivingUp.value = false));
</script>

<template>
  <div class="ways">
    <RepairButton :crew="report.crew" @click="report.repair.run()" />
    <ActionButton v-if="report.swim" :action="report.swim" />
    <button :aria-pressed="isGivingUp" @click="isGivingUp = !isGivingUp">
      {{ isGivingUp ? 'Play on' : 'Give up' }}
    </button>
  </div>
  <HasteSwitch v-for="haste in isGivingUp ? [] : report.hastes" :key="haste.label" :haste="haste" />
  <MainButton v-if="isGivingUp" :action="report.giveUp" :detail="givingUp(play.staticData, report.crew)" />
  <div v-else class="endings wrap" role="group" aria-label="Where it ended up">
    <button
      v-for="{ keys, label, primary, run } in report.endings"
      :key="keys[0]"
      :class="{ primary }"
      @click="run()"
    >
      <span class="one-line">{{ label }}</span>
    </button>
  </div>
</template>

<style scoped>
.ways,
.endings {
  display: flex;
  gap: 0.3rem;
}

.ways button {
  flex: 1;
  height: 44px;
  padding: 0 0.2rem;
  line-height: 1.05;
}

.ways button:not(.joker) {
  background: none;
}

.endings button {
  flex: 1 1 30%;
  height: 3.2rem;
  padding: 0 0.4rem;
  font-size: 1.1rem;
}
</style>
