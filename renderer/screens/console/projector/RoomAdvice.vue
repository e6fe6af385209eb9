<script setup lang="ts">
import { computed } from 'vue';
import { useHost } from '../../../kit/connection/host';
import PreferenceSwitch from '../../../kit/widgets/PreferenceSwitch.vue';

const host = useHost();

const advice = computed(() => {
  const { desktop, displays = [] } = host.latest.displays ?? {};
  if (host.preferences.consoleInRoom) return null;
  if (desktop?.layout === 'mirrored')
    return 'The projector mirrors this screen. Tick this, or set your system to extend the desktop.';
  // Only some browsers say whether there is a second screen.
  const single = desktop ? desktop.layout === 'single' : 'isExtended' in screen && !screen.isExtended;
  return single && !displays.some(({ is }) => is === 'tv')
    ? 'There is only one screen, or a projector mirrors it. Tick this if the players look at it.'
    : null;
});
</script>

<template>
  <div :class="{ advised: advice }">
    <PreferenceSwitch name="consoleInRoom">The room sees this screen</PreferenceSwitch>
    <p class="soft">{{ advice ?? 'The Console is then laid out for the room, and shows no secrets.' }}</p>
  </div>
</template>

<style scoped>
div {
  border: 1px solid var(--line);
  border-radius: var(--radius);
  padding: 0.5em 0.7em;
}
.advised {
  border-color: var(--brass);
}
</style>
