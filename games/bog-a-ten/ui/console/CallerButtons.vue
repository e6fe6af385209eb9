<script setup lang="ts">
import tick from 'game-icon:check-mark';
import type { BogATen } from '../../rules';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import ActionButton from '../../../../renderer/kit/input/ActionButton.vue';
import { shortcuts } from '../../../../renderer/kit/input/shortcuts';
import PhoneSign from '../../../../renderer/kit/play/PhoneSign.vue';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import { type Caller, canRethink, orderInWords } from '../model/orders';
import CrewEmblem from '../panels/CrewEmblem.vue';
import type { Calling } from './calling';

/** Who has chosen and who has not, while the crews are asked at once. A click turns to that crew. */
const { calling } = defineProps<{ calling: Calling }>();
const { callers, hasNext } = calling;
const play = useOpenGame<BogATen>();

const nextCrew = { ...shortcuts.nextSeat, run: calling.next };

function about({ crew, isAwaited }: Caller): string {
  if (!crew.order) return isAwaited ? `Turn to ${crew.name}` : `${crew.name} has finished`;
  return `Change the order of ${crew.name}: ${orderInWords(play.value.staticData, crew, crew.order)[0]}`;
}
</script>

<template>
  <div v-if="callers.length" class="row callers umpires-own" role="group" aria-label="Asked at once">
    <button
      v-for="caller in callers"
      :key="caller.seat"
      class="caller"
      :class="{ plain: !caller.isAwaited }"
      :title="about(caller)"
      :aria-label="about(caller)"
      :aria-pressed="caller.seat === play.asking?.question.seat"
      :disabled="!caller.isAwaited && !canRethink(play.staticData, play.view, caller.crew)"
      @click="calling.turnTo(caller)"
    >
      <CrewEmblem :colour="caller.crew.colour" />
      <GameIcon v-if="!caller.isAwaited" class="tone-good rigid" :path="tick" />
      <b v-else-if="callers.length > 6">{{ caller.crew.mark + 1 }}</b>
      <bdi v-else class="one-line">{{ caller.crew.name }}</bdi>
      <PhoneSign v-if="caller.isAwaited" :seat="caller.seat" />
    </button>
    <ActionButton class="plain rigid" :action="{ ...nextCrew, disabled: !hasNext }" />
  </div>
</template>

<style scoped>
.callers {
  flex: 0 100 auto;
  gap: 0.2rem;
  min-width: min(100%, 12rem);
  font-size: 0.86rem;
}
button {
  gap: 0.25em;
  padding: 0.2em 0.35em;
}
.caller {
  min-width: 2.6em;
  max-width: 7em;
  min-height: 1.9em;
}
.caller.plain {
  flex: none;
}
</style>
