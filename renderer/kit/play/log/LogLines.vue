<script setup lang="ts">
import pencil from 'game-icon:pencil';
import type { Told } from '../../game/log';
import GameIcon from '../../widgets/GameIcon.vue';
import RuleLink from '../RuleLink.vue';
import { keyName } from '../../input/actions';
import { shortcuts } from '../../input/shortcuts';

/** With `arrowKeys`, the buttons are reached with the arrows and not with Tab, which would have hundreds to pass. */
defineProps<{ told: Told[]; correctable?: boolean; arrowKeys?: boolean }>();
const emit = defineEmits<{ correct: [line: number] }>();
</script>

<template>
  <ol class="bare-list">
    <li
      v-for="{ id, text, tone, colour, rule, typed } in told"
      :key="id"
      v-memo="[text, colour, typed]"
      :class="`baseline spread tone-${tone}`"
      :style="{ borderColor: colour ?? undefined }"
    >
      <span>{{ text }}</span>
      <button
        v-if="correctable && typed !== null"
        class="plain rigid push pencil"
        aria-label="Correct this"
        :title="`Correct what was typed here (${keyName(shortcuts.log)})`"
        :data-line="typed"
        :tabindex="arrowKeys ? -1 : undefined"
        @click="emit('correct', typed)"
      >
        <GameIcon :path="pencil" />
      </button>
      <RuleLink v-if="rule" :rule="rule" :tabindex="arrowKeys ? -1 : undefined" />
    </li>
  </ol>
</template>

<style scoped>
li {
  display: flex;
  border-left: 3px solid transparent;
  padding: 0.12rem 0 0.12rem 0.5rem;
  font-size: 0.92rem;
  overflow-wrap: anywhere;
}
.pencil {
  padding: 0.15em 0.35em;
  color: var(--brass);
  stroke: currentColor;
  stroke-width: 22;
  scroll-margin: 2.5rem;
}
li:has(:focus) {
  background: var(--raised);
}
.tone-quiet {
  color: var(--soft);
}
.tone-heading {
  margin: 0.5rem 0 0.2rem;
  border-left: 0;
  border-bottom: 1px solid var(--line);
  padding-left: 0;
  color: var(--brass);
  font-family: var(--display);
}
</style>
