<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { computed, defineAsyncComponent, ref, watch, watchEffect } from 'vue';
import { joinCode, socket } from '../../kit/connection/connection';
import { useHost } from '../../kit/connection/host';
import NoticeToast from '../../shell/NoticeToast.vue';
import OpenGame from '../../shell/OpenGame.vue';
import WordMark from '../../kit/widgets/WordMark.vue';

const PhoneInterlude = defineAsyncComponent(() => import('./PhoneInterlude.vue'));

const host = useHost();
const words = computed(() => {
  const { link, role } = host;
  if (link.is === 'refused')
    return `${link.reason} ${link.forGood ? "Ask the umpire for your seat's code." : 'Close another, and this will join.'}`;
  if (role && role !== 'seat') return "This link is not for a seat. Ask the umpire for your seat's code.";
  if (link.is !== 'up') return 'Connecting…';
  return host.live
    ? 'Your seat is with a bot, or out of the game. It will be here when the umpire gives it back.'
    : 'Your game will appear here when the umpire opens it. To play in another, scan your code for that one.';
});

// At an open table the door says what became of the crew, and offers another.
watchEffect(() => {
  if (joinCode !== null && host.link.is === 'refused' && host.link.forGood)
    location.replace(`/join?code=${encodeURIComponent(joinCode)}`);
});

// Back can bring a page out of the browser's cache just as it was left, when its seat may no longer be this phone's.
const hasLeft = ref(false);
useEventListener('pagehide', () => (hasLeft.value = true));
useEventListener('pageshow', ({ persisted }) => persisted && location.reload());

const isSeated = computed(() => !hasLeft.value && host.link.is !== 'refused' && host.role === 'seat');
const live = computed(() => (isSeated.value && host.live?.snapshot.sees.length ? host.live : null));

// A game's ending stays up until the player, or the umpire, leaves it.
const own = computed(() => (isSeated.value ? host.latest.interlude?.now : null));
const hasMovedOn = ref(false);
watch(
  () => live.value?.snapshot.outcome === null,
  () => (hasMovedOn.value = false),
);
</script>

<template>
  <PhoneInterlude
    v-if="own && (!live || hasMovedOn)"
    :own="own"
    :has-result="live !== null"
    @back="hasMovedOn = false"
  />
  <div v-else-if="live" :class="{ 'with-foot': own }">
    <OpenGame :key="live.game.id" :live="live" screen="Phone" />
    <nav v-if="own" class="onward">
      <button class="primary" @click="hasMovedOn = true">Make your choices</button>
    </nav>
  </div>
  <main v-else class="centred-page">
    <WordMark />
    <template v-if="host.link.is === 'vacant' && host.role === 'seat'">
      <h2 v-if="host.latest.vacancy?.name">
        <bdi>{{ host.latest.vacancy.name }}</bdi>
      </h2>
      <button class="primary" @click="socket?.claim()">Take this seat</button>
      <p class="soft">The code then works on this phone alone, in this browser.</p>
    </template>
    <p v-else role="status">{{ words }}</p>
  </main>
  <section v-if="host.link.is === 'down'" class="cut-off" role="alert">
    <h2>Cut off. Trying again…</h2>
    <p>
      Your seat is kept. Check that you are on the same Wi-Fi as the umpire, who can answer for you meanwhile.
    </p>
  </section>
  <NoticeToast />
</template>

<style scoped>
.centred-page {
  gap: 1.5rem;
  padding: 2rem;
  font-size: 0.9rem;
  text-align: center;
}

.centred-page p {
  font-size: 1.25rem;
}

.centred-page h2 {
  font-size: 2rem;
  overflow-wrap: anywhere;
}

.centred-page button {
  padding: 0.7em 1.6em;
  font-size: 1.4rem;
}

.with-foot {
  --foot: 4rem;
}

.onward {
  position: fixed;
  inset: auto 0 0;
  display: grid;
  height: var(--foot);
  padding: 0.5rem;
  background: var(--panel);
  font-size: 1.2rem;
}

.cut-off {
  position: fixed;
  inset: 0;
  z-index: 9;
  display: grid;
  align-content: end;
  background: var(--scrim);
}

.cut-off > * {
  padding: 1rem 1.2rem 0;
  background: var(--alarm);
}

.cut-off p {
  padding: 0.3rem 1.2rem 1.6rem;
  font-size: 1.1rem;
}
</style>
