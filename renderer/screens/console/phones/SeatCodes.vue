<script setup lang="ts">
import { computed } from 'vue';
import type { Guest } from '../../../../protocol/network';
import { type Live, useHost } from '../../../kit/connection/host';
import { standingIn } from '../../../kit/game/catalogue';
import PhoneCodes from './PhoneCodes.vue';

const { live, guests } = defineProps<{ live: Live; guests: Guest[]; origin: string }>();
const host = useHost();

const seats = computed(() =>
  standingIn(live)
    .map(({ name, colour }, id) => ({ id, name, colour, guest: guests.find(({ seat }) => seat === id) }))
    .filter(({ id, guest }) => live.snapshot.sees.includes(id) || guest?.device),
);
</script>

<template>
  <p v-if="seats.length === 0" class="soft">
    Bots have every seat in this game. To give one to a person, close this and click its panel.
  </p>
  <PhoneCodes
    v-else
    :key="live.game.id"
    :seats="seats"
    :origin="origin"
    @grant="host.tell({ type: 'grant-seat', game: live.game.id, seat: $event })"
  />
</template>
