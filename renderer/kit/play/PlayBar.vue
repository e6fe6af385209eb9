<script setup lang="ts">
import rewind from 'game-icon:backward-time';
import cog from 'game-icon:cog';
import book from 'game-icon:open-book';
import { computed } from 'vue';
import CameraButton from '../camera/CameraButton.vue';
import { useOpenGame } from '../game/open-game';
import MuteButton from '../show/MuteButton.vue';
import GameIcon from '../widgets/GameIcon.vue';
import TableMenu from '../direction/TableMenu.vue';
import { useNavigation } from '../navigation/navigation';
import PhonesButton from './PhonesButton.vue';
import PrintButton from '../print/PrintButton.vue';
import { keyName } from '../input/actions';
import { shortcuts } from '../input/shortcuts';
import { usePress } from '../input/card-entry';

/** The bar above a game in play. A `quiet` one is dimmed and thin, for a screen that the players see. */
defineProps<{ quiet?: boolean }>();
const press = usePress();
const play = useOpenGame();
const navigation = useNavigation();

const history = computed(() => [
  { ...shortcuts.undo, sign: '↶', disabled: !play.value.canUndo, run: () => press('Undo') },
  { ...shortcuts.redo, sign: '↷', disabled: !play.value.canRedo, run: () => press('Redo') },
]);
</script>

<template>
  <header class="row nowrap" :class="{ quiet }">
    <button
      v-if="play.game.campaign"
      class="plain"
      @click="navigation.go(`#/campaign/${play.game.campaign.id}`)"
    >
      ‹ Campaign
    </button>
    <button v-else class="plain" @click="navigation.go('#/')">‹ Home</button>
    <h1 class="one-line" :title="play.game.name">{{ play.game.name }}</h1>
    <div class="progress"><slot name="progress" /></div>
    <span class="push" />
    <button
      v-for="action in history"
      :key="action.label"
      class="plain"
      :title="`${action.label} (${keyName(action)})`"
      data-repeats
      :disabled="action.disabled"
      @click="action.run"
    >
      {{ action.sign }} <span class="spare-word">{{ action.label }}</span>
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
    <CameraButton />
    <PrintButton />
    <MuteButton />
    <button class="plain" title="Rules" @click="navigation.showRule(null)">
      <GameIcon :path="book" /> <span class="spare-word">Rules</span>
    </button>
    <button class="plain" aria-label="Keys" title="Keys" @click="navigation.help = { page: 'keys' }">
      <kbd>{{ keyName(shortcuts.keys) }}</kbd>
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
  container-type: inline-size;
  gap: 0.1rem;
  padding: 0.25rem 0.4rem;
}
header :deep(button) {
  flex: none;
  padding-inline: 0.55rem;
}
/* In a narrow bar, the game's name is the first thing to be cut short, down to a few letters. */
h1 {
  flex-shrink: 1000;
  min-width: 4em;
  max-width: 19rem;
  margin: 0 0.6rem 0 0.3rem;
  font-size: 1.1rem;
}
.progress {
  min-width: 0;
  overflow: hidden;
}
.quiet {
  padding-block: 0;
}
.quiet .progress {
  margin-left: 0.4rem;
}
.quiet:not(:hover, :focus-within) > :deep(.plain:enabled) {
  color: var(--soft);
}

/* Words that are hidden to save space stay in the page for screen readers. */
@container (54rem <= width < 1340px) {
  header :deep(.spare-word) {
    position: absolute;
    clip-path: inset(50%);
  }
}
.quiet h1,
.quiet :deep(.spare-word) {
  position: absolute;
  clip-path: inset(50%);
}
@container (width < 1500px) {
  header :deep(button) {
    padding-inline: 0.45rem;
  }
}
@container (width < 1100px) {
  header :deep(button) {
    padding-inline: 0.35rem;
  }
}
@media (width < 54rem), (height < 30rem) {
  header {
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  .push {
    flex-basis: 100%;
  }
  h1 {
    max-width: 12rem;
  }
}
</style>
