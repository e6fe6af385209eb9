<script setup lang="ts">
import { computed, onScopeDispose, watch } from 'vue';
import type { Line } from '../../../protocol/messages';
import PlayingCard from '../cards/PlayingCard.vue';
import { useNotice } from '../connection/notice';
import { useOpenGame } from '../game/open-game';
import ActionButton from '../input/ActionButton.vue';
import { useShortcuts } from '../input/actions';
import type { EarlyCards } from '../input/early-cards';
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
const { early } = defineProps<{
  /** A game has these if its cards come off an open pile, and not if its players hold secret hands. */
  early?: EarlyCards;
}>();
const play = useOpenGame();
const status = useCameraStatus();
const camera = useCamera();
const dialog = useTopDialog();

function typedCards(): CameraTable['typed'] {
  const { fresh, screens } = play.value;
  const cardsOf = ({ events, number }: Line) =>
    events
      .flatMap((event) => screens.turned(play.value, event)?.drawn ?? [])
      .flatMap((card) => ('rank' in card ? { card, line: number } : []));
  return fresh.length > 0 ? fresh.filter(({ typed }) => typed).flatMap(cardsOf) : null;
}

const table = computed((): CameraTable => {
  const { revision, asking, askings, onPhones, lines } = play.value;
  const isPaused = dialog.value !== undefined;
  return {
    revision,
    asking,
    askings,
    onPhones,
    head: lines.at(-1)?.number ?? 0,
    chapter: early?.table.value.chapter ?? 0,
    typed: typedCards(),
    isOpenPile: early !== undefined,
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

watch(() => status.problem, ignoreAll);

const ignore = computed(() => ({
  ...shortcuts.ignoreSeen,
  // Cards that were typed early have a use for the same key.
  disabled:
    !due.value?.hold || (early !== undefined && (early.picked.value !== null || early.due() !== null)),
  run: ignoreNext,
}));
useShortcuts(() => [ignore.value]);

const holds: Record<Hold, string> = {
  unreadable: 'This card cannot be read. Type it.',
  unsure: 'Which card is this?',
  again: 'Is this another card, or one that was moved?',
  typed: 'This was typed already, so it is not counted.',
  'left-over': 'This was laid in an earlier turn.',
  phone: 'A phone has entered such a card. Is this another?',
  astray: 'This may be for another question.',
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
        <b class="tone-bad">{{ status.problem }}</b> Type any card that is not yet in the game.
      </p>
      <button class="rigid compact" @click="camera.turnOnAgain()">Try again</button>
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
      <div v-if="later.length > 0 && early" class="row push later" role="group" aria-label="Cards seen">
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
