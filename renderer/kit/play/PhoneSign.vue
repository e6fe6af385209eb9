<script setup lang="ts">
import phone from 'game-icon:smartphone';
import { computed } from 'vue';
import type { Seat } from '../../../engine/game';
import { useHost } from '../connection/host';
import { useOpenGame } from '../game/open-game';
import GameIcon from '../widgets/GameIcon.vue';

/** Whether a seat is on a phone, and whether that is connected. */
const { seat } = defineProps<{ seat: Seat | null; worded?: boolean }>();
const host = useHost();
const play = useOpenGame();

const isConnected = computed(() =>
  host.latest.network?.guests.some((guest) => guest.seat === seat && guest.connected),
);
const words = computed(() => (isConnected.value ? 'On a phone' : 'Phone cut off'));
</script>

<template>
  <span
    v-if="seat !== null && play.onPhones.includes(seat) && !play.replay"
    class="phone-sign"
    :class="isConnected ? 'tone-good' : 'tone-bad'"
    :title="isConnected ? words : `${words}. You can answer for it here.`"
  >
    <span class="sign" :class="{ off: !isConnected }">
      <GameIcon :path="phone" :label="worded ? undefined : words" />
    </span>
    <template v-if="worded">{{ words }}</template>
  </span>
</template>

<style scoped>
.phone-sign {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 0.2em;
  font: 700 1rem/1.2 var(--font);
}
.sign {
  position: relative;
  display: flex;
  padding: 0.1em;
}
.off::after {
  position: absolute;
  inset: 45% -0.05em auto;
  height: 0.14em;
  background: currentColor;
  box-shadow: 0 0 0 0.06em var(--night);
  content: '';
  rotate: -45deg;
}
</style>
