<script setup lang="ts">
import { toRefs } from '@vueuse/core';
import { reactive } from 'vue';
import type { Options } from '../../rules/options';
import RuleLink from '../../../../renderer/kit/play/RuleLink.vue';
import OursBadge from './OursBadge.vue';
import { ourOptions } from './our-options';

const options = defineModel<Options>({ required: true });
const fields = reactive(toRefs(options));
</script>

<template>
  <div class="row wrap">
    <h2>Club night’s rules</h2>
    <OursBadge>Ours, not the published game’s</OursBadge>
  </div>
  <div class="stretched-tiles switches">
    <div v-for="{ option, rule, name, about } in ourOptions" :key="option" class="row">
      <label class="row">
        <input v-model="fields[option]" type="checkbox" />
        <span
          >{{ name }} <small class="soft">{{ about }}</small></span
        >
      </label>
      <RuleLink type="button" :rule />
    </div>
  </div>
</template>

<style scoped>
.switches {
  --least-width: min(100%, 21rem);
  gap: 0.3rem 0.7rem;
}
.switches > div {
  gap: 0.2em;
}
</style>
