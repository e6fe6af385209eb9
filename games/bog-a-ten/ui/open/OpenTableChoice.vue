<script setup lang="ts">
import { type Terms, usualTerms } from '../../rules/open/state';
import TermsFields from './TermsFields.vue';

/** For the set-up form. There are no terms unless the table is to be open. */
defineProps<{ hasMap: boolean }>();
const terms = defineModel<Terms | undefined>({ required: true });
</script>

<template>
  <label class="row">
    <input type="checkbox" :checked="!!terms" @change="terms = terms ? undefined : { ...usualTerms }" />
    <span
      >Open table
      <small class="soft">for a show: passers-by come and go, and the game never ends</small></span
    >
  </label>
  <div v-if="terms" class="well stack bounded"><TermsFields v-model="terms" :has-map /></div>
</template>

<style scoped>
.well {
  gap: 0.45rem;
}
</style>
