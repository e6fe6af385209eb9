<script setup lang="ts">
import { useHost } from '../connection/host';
import PreferenceSwitch from '../widgets/PreferenceSwitch.vue';
import OneOf from '../widgets/OneOf.vue';

const host = useHost();

const sizes = [
  ['usual', 'Usual'],
  ['large', 'Large'],
  ['largest', 'Largest'],
] as const;
</script>

<template>
  <div class="row">
    Text size
    <OneOf
      class="push"
      label="Text size on the Table"
      :model-value="host.preferences.textSize"
      :options="sizes"
      @update:model-value="host.prefer({ textSize: $event })"
    />
  </div>
  <PreferenceSwitch name="highContrast">High contrast, for a lit room</PreferenceSwitch>
  <PreferenceSwitch name="consoleInRoom">The room sees this screen</PreferenceSwitch>
</template>
