<script setup lang="ts">
import { count } from '../../../../engine/words';
import { movesLeft } from '../../rules/night/closing';
import type { Night } from '../../rules/play';
import type { State } from '../../rules/state';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import { looks } from './looks';

/** The twist in a sentence, or how long is left once the lagoon is closing. */
defineProps<{ twist: NonNullable<Night['twist']>; view: State }>();
</script>

<template>
  <p role="note" aria-label="Tonight's twist">
    <b><GameIcon :path="looks[twist.id].icon" /> {{ twist.name }}.</b>
    <strong v-if="movesLeft(view)" class="tone-bad">
      The lagoon is closing: {{ count(movesLeft(view) ?? 0, 'move') }} left to get out!
    </strong>
    <template v-else>{{ ` ${twist.about}` }}</template>
  </p>
</template>

<style scoped>
b {
  color: var(--brass);
}
</style>
