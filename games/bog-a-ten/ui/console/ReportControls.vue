<script setup lang="ts">
import { isWithLaunch } from '../../rules/crew';
import type { Options } from '../../rules/options';
import RepairButton from '../panels/RepairButton.vue';
import type { Reporting } from '../model/reporting';

const { reporting } = defineProps<{ reporting: Reporting; options: Options }>();
const { helm, swimming } = reporting;
</script>

<template>
  <div v-if="helm" class="row endings">
    <template v-for="{ key, label, move, legal, proposed } in helm.endings" :key="key">
      <button v-if="legal" :class="{ primary: proposed }" :title="label" @click="reporting.make(move)">
        <span class="one-line">{{ label }}</span> <kbd>{{ key }}</kbd> <kbd v-if="proposed">Enter</kbd>
      </button>
    </template>
    <RepairButton :crew="helm.crew" @click="reporting.key('P')" />
    <button
      v-if="options.swimming && isWithLaunch(helm.crew)"
      class="plain"
      :aria-pressed="swimming"
      @click="swimming = !swimming"
    >
      {{ swimming ? 'Swimming to…' : 'Leave the launch' }}
    </button>
    <button class="plain" @click="reporting.make({ move: 'give-up' })">Give up</button>
  </div>
</template>

<style scoped>
.endings {
  flex-wrap: wrap;
  gap: 0.3rem;
  padding-bottom: 0.2rem;
}

button {
  max-width: 14rem;
  padding: 0.3em 0.6em;
}
</style>
