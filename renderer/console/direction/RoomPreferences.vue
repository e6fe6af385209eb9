<script setup lang="ts">
import { useHost } from '../../app/host';
import OneOf from '../../ui/OneOf.vue';

const host = useHost();

const sizes = [
  ['usual', 'Usual'],
  ['large', 'Large'],
  ['largest', 'Largest'],
] as const;

const switches = [
  ['highContrast', 'High contrast, for a lit room'],
  ['consoleInRoom', 'The room sees this screen'],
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
  <label v-for="[name, label] in switches" :key="name" class="row">
    <input
      type="checkbox"
      :checked="host.preferences[name]"
      @change="host.prefer({ [name]: !host.preferences[name] })"
    />
    {{ label }}
  </label>
</template>
