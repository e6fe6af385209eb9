<script setup lang="ts">
import skip from 'game-icon:next-button';
import pause from 'game-icon:pause-button';
import resume from 'game-icon:play-button';
import { botSpeeds } from '../../../protocol/preferences';
import { useHost } from '../connection/host';
import { useActions, useOpenGame } from '../game/open-game';
import GameIcon from '../widgets/GameIcon.vue';
import { keyName, useShortcuts } from '../input/actions';
import { shortcuts } from '../input/shortcuts';
import { usePreference } from '../connection/preference';

/** These controls stay in place between the bots' turns, so that a late click cannot land on something else. */
const host = useHost();
const play = useOpenGame();
const actions = useActions();

useShortcuts([{ ...shortcuts.pause, run: actions.togglePause }], { overControls: true });

const speed = usePreference('botSpeed');
const faster = () => (speed.value = botSpeeds[botSpeeds.indexOf(speed.value) + 1] ?? botSpeeds[0]);
</script>

<template>
  <div v-if="!play.outcome" class="row rigid pace" role="group" aria-label="The bots' pace">
    <span class="soft">Bots</span>
    <button
      :aria-pressed="host.pace === 'paused'"
      aria-label="Pause the bots"
      :title="`Pause or go on (${keyName(shortcuts.pause)})`"
      @click="actions.togglePause"
    >
      <GameIcon :path="host.pace === 'paused' ? resume : pause" />
    </button>
    <button :aria-label="`Speed of the bots: ${speed}×`" title="Speed" data-repeats @click="faster">
      {{ speed }}×
    </button>
    <button
      :aria-pressed="host.pace === 'skipping'"
      :disabled="play.asking?.forPerson"
      aria-label="Skip the bots"
      :title="`Skip to the next person's turn (${keyName(shortcuts.skip)})`"
      @click="actions.setPace('skipping')"
    >
      <GameIcon :path="skip" />
    </button>
  </div>
</template>

<style scoped>
.pace {
  gap: 0.2rem;
  border-left: 1px solid var(--line);
  padding: 0 0.6rem;
}

span {
  margin-right: 0.2rem;
  font-size: 0.85rem;
}

button {
  width: 2.1rem;
  height: 2.1rem;
  padding: 0;
}
</style>
