<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { isWithLaunch } from '../../rules/crew';
import type { Options } from '../../rules/options';
import { givingUp } from '../model/forecast';
import RepairButton from '../panels/RepairButton.vue';
import type { Reporting } from '../model/reporting';
import MainButton from '../../../../renderer/kit/choices/MainButton.vue';

const { reporting } = defineProps<{ reporting: Reporting; options: Options }>();
const { helm, swimming } = reporting;
const endings = computed(() => helm.value?.endings.filter(({ legal }) => legal) ?? []);

/** A phone cannot undo, so giving up takes a second tap somewhere else. */
const despairing = ref(false);
watch(helm, () => (despairing.value = false));
</script>

<template>
  <template v-if="helm">
    <div class="ways">
      <RepairButton :crew="helm.crew" @click="reporting.make({ move: 'repair' })" />
      <button
        v-if="options.swimming && isWithLaunch(helm.crew)"
        :aria-pressed="swimming"
        @click="swimming = !swimming"
      >
        {{ swimming ? 'Swimming to…' : 'Leave the launch' }}
      </button>
      <button :aria-pressed="despairing" @click="despairing = !despairing">
        {{ despairing ? 'Play on' : 'Give up' }}
      </button>
    </div>
    <MainButton
      v-if="despairing"
      action="Give up"
      :detail="givingUp"
      @click="reporting.make({ move: 'give-up' })"
    />
    <div v-else class="endings" role="group" aria-label="Where it ended up">
      <button
        v-for="{ key, label, move, proposed } in endings"
        :key="key"
        :class="{ primary: proposed }"
        @click="reporting.make(move)"
      >
        <span class="one-line">{{ label }}</span>
      </button>
    </div>
  </template>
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

.endings {
  flex-wrap: wrap;
}

.endings button {
  flex: 1 1 30%;
  height: 3.2rem;
  padding: 0 0.4rem;
  font-size: 1.1rem;
}
</style>
