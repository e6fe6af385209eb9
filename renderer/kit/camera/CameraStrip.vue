<script setup lang="ts">
import { computed, onScopeDispose, watch } from 'vue';
import type { Card } from '../../../engine/cards';
import PlayingCard from '../cards/PlayingCard.vue';
import { useNotice } from '../connection/notice';
import { useOpenGame } from '../game/open-game';
import ActionButton from '../input/ActionButton.vue';
import { useShortcuts } from '../input/actions';
import KeyButton from '../input/KeyButton.vue';
import { shortcuts } from '../input/shortcuts';
import { seatTurning } from '../input/waiting-cards';
import { playCue } from '../show/sound';
import { useTopDialog } from '../widgets/top-dialog';
import { useCamera } from './camera';
import CameraLight from './CameraLight.vue';
import { type CameraTable, type Hold, useSeenCards } from './seen-cards';
import { useCameraStatus } from './status';
import { troubles } from './words';

/** The camera's line above the prompt: what it waits for, the cards that it holds, and its doubts. It shows no picture. */
const { turn } = defineProps<{
  /** The turn, in a game whose cards come off an open pile. Null where players hold secret hands. */
  turn: number | null;
}>();
const isOpenPile = computed(() => turn !== null);
const play = useOpenGame();
const status = useCameraStatus();
const camera = useCamera();
const dialog = useTopDialog();

function typedCards(): Card[] | null {
  const { fresh, screens } = play.value;
  const events = fresh.filter(({ typed }) => typed).flatMap((line) => line.events);
  const drawn = events.flatMap((event) => screens.turned(play.value, event)?.drawn ?? []);
  return fresh.length > 0 ? drawn.filter((each) => 'rank' in each) : null;
}

const table = computed((): CameraTable => {
  const { revision, asking, askings } = play.value;
  const isPaused = dialog.value !== undefined;
  return {
    revision,
    asking,
    askings,
    chapter: turn ?? 0,
    typed: typedCards(),
    isOpenPile: isOpenPile.value,
    isPaused,
  };
});
const { waiting, due, see, source, ignoreNext, ignoreAll } = useSeenCards(
  () => table.value,
  useNotice().refuse,
);
defineExpose({ source });

const listening = camera.onArrival((arrival) => {
  if (camera.isTrying || !play.value.asking) return;
  see(arrival);
  // A card that is entered has the game's own sound.
  if (!due.value && waiting.value.at(-1)?.id === arrival.id) playCue('card');
});
onScopeDispose(listening.off);
watch(
  () => due.value?.hold && due.value.hold !== 'typed' && waiting.value[0]?.id,
  (doubtful) => doubtful && playCue('doubt'),
);

const ignore = computed(() => ({
  ...shortcuts.ignoreSeen,
  disabled: waiting.value.length === 0,
  run: ignoreNext,
}));
useShortcuts(() => [ignore.value]);

const holds: Record<Hold, string> = {
  unreadable: 'This card cannot be read. Type it.',
  unsure: 'Which card is this?',
  again: 'Is this another card, or one that was moved?',
  typed: 'This was typed already, so it is not counted.',
  'left-over': 'This was laid in an earlier turn.',
  undone: 'This may be for another question.',
  choice: 'This waits, because there is a choice first.',
};
const later = computed(() => waiting.value.slice(due.value ? 1 : 0));
const trouble = computed(() => camera.report?.trouble && troubles[camera.report.trouble]);
const awaited = computed(() => {
  const { asking, screens } = play.value;
  if (!asking || seatTurning(asking) === null) return 'No card is needed just now.';
  return `Turn a card in the zone for ${screens.asked(play.value, asking.question).who}.`;
});
</script>

<template>
  <section class="row strip" :class="{ doubtful: due?.hold, failed: status.problem }" aria-label="Camera">
    <template v-if="status.problem">
      <p class="grow" role="alert">
        <b class="tone-bad">{{ status.problem }}</b> Type the cards meanwhile.
      </p>
      <button class="rigid compact" @click="camera.turnOn()">Try again</button>
      <button class="plain" aria-label="Do without the camera" @click="camera.turnOff()">✕</button>
    </template>
    <template v-else>
      <CameraLight />
      <template v-if="due?.hold">
        <b class="tone-big" role="status">{{ holds[due.hold] }}</b>
        <template v-for="({ card, key }, place) in due.guesses" :key="place">
          <KeyButton
            v-if="place === 0 || key"
            class="rigid guess"
            :class="{ primary: place === 0 && due.hold !== 'typed' }"
            :of="place === 0 ? ' ' : (key ?? '')"
          >
            {{ due.hold === 'unsure' ? '' : 'Count' }} <PlayingCard class="seen" :card="card" />
          </KeyButton>
          <span v-else class="row rigid soft">or type <PlayingCard class="seen" :card="card" /></span>
        </template>
        <ActionButton class="rigid compact" :action="ignore" />
      </template>
      <p v-else-if="status.state === 'starting'" class="soft">Starting…</p>
      <p v-else class="one-line soft">
        {{ awaited }} <b v-if="trouble" class="tone-big" :title="trouble.remedy">{{ trouble.name }}.</b>
      </p>
      <div v-if="later.length > 0 && isOpenPile" class="row push later" role="group" aria-label="Cards seen">
        <span class="rigid soft">Next</span>
        <template v-for="{ id, sure } in later.slice(0, 8)" :key="id">
          <PlayingCard class="seen" :card="sure" />
        </template>
        <span v-if="later.length > 8">+{{ later.length - 8 }}</span>
        <button class="rigid compact" @click="ignoreAll">Ignore all</button>
      </div>
      <button v-else-if="!due?.hold" class="push rigid plain compact soft" @click="camera.turnOff()">
        Turn off
      </button>
    </template>
  </section>
</template>

<style scoped>
/* Its height is fixed, so that the board does not jump as cards come and go. */
.strip {
  min-height: 2.9rem;
  border-top: 1px solid var(--raised);
  border-left: 0.5rem solid var(--raised);
  padding: 0 0.4rem 0 1rem;
  background: var(--deep);
}
.doubtful {
  border-left-color: var(--brass);
  background: var(--raised);
}
.failed {
  border-left-color: var(--bad);
}
.guess {
  padding-block: 0.1em;
}
.seen {
  font-size: 0.75rem;
}
.later {
  gap: 0.3em;
}
@media (width < 70rem) {
  .strip {
    flex-wrap: wrap;
  }
}
</style>
