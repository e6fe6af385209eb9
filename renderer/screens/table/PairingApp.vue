<script setup lang="ts">
import { shallowRef } from 'vue';
import { type PairingReply, pairingReplySchema } from '../../../protocol/network';
import { refuse } from '../../kit/refusals';
import WordMark from '../../kit/widgets/WordMark.vue';
import { useTvToken } from './tv-token';

/** Where a TV's browser asks to be a Table. Nothing has to be typed on it but the address. */
const tvToken = useTvToken();
const reply = shallowRef<PairingReply>();

async function askToPair(ticket?: string): Promise<void> {
  const headers = { Authorization: `Bearer ${tvToken.value}` };
  const now = await fetch(ticket ? `/knock/${ticket}` : '/knock', { method: 'POST', headers })
    .then(async (response) => pairingReplySchema.parse(await response.json()))
    // A gap in the Wi-Fi must not lose the code that the umpire is looking for.
    .catch(() => (ticket && reply.value) || refuse('noAnswer'));
  reply.value = now;
  if ('token' in now) location.replace(`/table?token=${now.token}`);
  else if ('ticket' in now) setTimeout(() => void askToPair(now.ticket), 700);
}
void askToPair();
</script>

<template>
  <main class="centred-page">
    <WordMark />
    <template v-if="reply && 'ticket' in reply">
      <p>To show the game here, ask the umpire to let in</p>
      <b aria-label="Code">{{ reply.code }}</b>
      <p class="soft">To play on a phone, scan your seat's code on the umpire's screen instead.</p>
    </template>
    <template v-else-if="reply && 'refused' in reply">
      <p role="alert">{{ reply.refused }}</p>
      <button class="primary" autofocus @click="askToPair()">Ask again</button>
    </template>
  </main>
</template>

<style scoped>
main {
  gap: 1em;
  padding: 1em;
  background: radial-gradient(var(--raised), var(--night) 75%);
  font-size: max(1.3rem, 15px);
  text-align: center;
}

b {
  color: var(--brass-bright);
  font: 5em/1 var(--display);
  letter-spacing: 0.15em;
}
</style>
