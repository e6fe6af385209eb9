<script setup lang="ts">
import { coachInWords, type StyleId, styles, styleSchema } from '../../rules/career/styles';

/** D50: who coaches a bot's team in a career. */
defineProps<{ team: string }>();
const style = defineModel<StyleId | undefined>({ required: true });
</script>

<template>
  <p class="row">
    <select v-model="style" class="rigid" :aria-label="`Coach of the ${team}`">
      <option :value="undefined">A coach with no style</option>
      <option v-for="id in styleSchema.options" :key="id" :value="id">{{ coachInWords(id) }}</option>
    </select>
    <small v-if="style" class="soft">{{ styles[style].about }}</small>
  </p>
</template>

<style scoped>
select {
  padding: 0.15em 0.3em;
}
</style>
