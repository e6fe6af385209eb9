<script setup lang="ts">
import rewind from 'game-icon:backward-time';
import cog from 'game-icon:cog';
import book from 'game-icon:open-book';
import { useOpenGame } from '../../app/open-game';
import GameIcon from '../../ui/GameIcon.vue';
import TableMenu from '../direction/TableMenu.vue';
import { useNavigation } from '../navigation';
import PhonesButton from '../phones/PhonesButton.vue';

const emit = defineEmits<{ press: [key: string] }>();
const play = useOpenGame();
const navigation = useNavigation();
</script>

<template>
  <header class="row">
    <button
      v-if="play.game.campaign"
      class="plain"
      @click="navigation.go(`#/campaign/${play.game.campaign.id}`)"
    >
      ‹ Campaign
    </button>
    <button v-else class="plain" @click="navigation.go('#/')">‹ Home</button>
    <h1 class="one-line">{{ play.game.name }}</h1>
    <slot name="progress" />
    <span class="push" />
    <button class="plain" title="Ctrl+Z" :disabled="!play.canUndo" @click="emit('press', 'Undo')">
      ↶ Undo
    </button>
    <button class="plain" title="Ctrl+Shift+Z" :disabled="!play.canRedo" @click="emit('press', 'Redo')">
      ↷ Redo
    </button>
    <slot name="tools" />
    <button
      v-if="!play.outcome"
      class="plain"
      aria-label="Replay"
      title="Replay the game so far"
      @click="navigation.go(`#/replay/${play.game.id}`)"
    >
      <GameIcon :path="rewind" />
    </button>
    <TableMenu />
    <PhonesButton />
    <button class="plain" @click="navigation.showRule(null)"><GameIcon :path="book" /> Rules</button>
    <button class="plain" aria-label="Keys" title="Keys" @click="navigation.help = { page: 'keys' }">
      <kbd>?</kbd>
    </button>
    <button
      class="plain"
      aria-label="Settings"
      title="Settings"
      @click="navigation.help = { page: 'settings' }"
    >
      <GameIcon :path="cog" />
    </button>
  </header>
</template>

<style scoped>
header {
  gap: 0.1rem;
  border-bottom: 1px solid var(--line);
  padding: 0.25rem 0.4rem;
  background: var(--deep);
  white-space: nowrap;
}
header :deep(button) {
  padding-inline: 0.55rem;
}
h1 {
  max-width: 19rem;
  margin: 0 1rem 0 0.3rem;
  font-size: 1.1rem;
}
</style>
