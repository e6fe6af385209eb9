<script setup lang="ts">
import { usePreference } from '../connection/preference';
import PreferenceSwitch from '../widgets/PreferenceSwitch.vue';
import OneOf from '../widgets/OneOf.vue';

const textSize = usePreference('textSize');
const sizes = [
  ['usual', 'Usual'],
  ['large', 'Large'],
  ['largest', 'Largest'],
] as const;
</script>

<template>
  <div class="row">
    Text size
    <OneOf v-model="textSize" class="push" label="Text size on the Table" :options="sizes" />
  </div>
  <PreferenceSwitch name="highContrast">High contrast, for a lit room</PreferenceSwitch>
  <PreferenceSwitch name="consoleInRoom">The room sees this screen</PreferenceSwitch>
</template>
