<script setup lang="ts">
import type { Preferences } from '../../../protocol/preferences';
import { useHost } from '../connection/host';

type Switch = {
  [Name in keyof Preferences]: Preferences[Name] extends boolean ? Name : never;
}[keyof Preferences];

defineProps<{ name: Switch }>();

const host = useHost();
</script>

<template>
  <label class="row">
    <input
      type="checkbox"
      :checked="host.preferences[name]"
      @change="host.prefer({ [name]: !host.preferences[name] })"
    />
    <slot />
  </label>
</template>
