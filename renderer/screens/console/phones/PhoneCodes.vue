<script setup lang="ts">
import { computed, ref, watch, watchEffect } from 'vue';
import type { Guest } from '../../../../protocol/network';
import { useHost } from '../../../kit/connection/host';
import { selectAll } from '../../../kit/widgets/fields';
import QrCode from '../../../kit/widgets/QrCode.vue';

/** One code at a time, so that a camera cannot catch the next player's. */
const { seats, origin } = defineProps<{
  seats: { id: number; name: string; colour: string; guest?: Guest }[];
  origin: string;
}>();
const emit = defineEmits<{ grant: [id: number] }>();
const host = useHost();

const picked = ref<number | null>(null);
/** Once a phone has taken its seat, the next free one comes up by itself. */
const shown = computed(() =>
  seats.find(({ id, guest }) => (picked.value === null ? !guest?.device : id === picked.value)),
);
watch(
  () => seats.filter(({ guest }) => guest?.connected).length,
  () => shown.value?.guest?.connected && (picked.value = null),
);
watchEffect(() => shown.value && !shown.value.guest && emit('grant', shown.value.id));
const revoke = ({ token }: Guest) => host.tell({ type: 'revoke', token });
const link = computed(() => shown.value?.guest && `${origin}/hand?token=${shown.value.guest.token}`);
</script>

<template>
  <div class="seat-codes">
    <ul class="bare-list" aria-label="Seats">
      <li v-for="{ id, name, colour, guest } in seats" :key="id" class="row" :aria-label="name">
        <button
          class="seat"
          :aria-pressed="id === shown?.id"
          :style="{ borderLeftColor: colour }"
          @click="picked = id"
        >
          <bdi class="one-line" :style="{ color: colour }">{{ name }}</bdi>
          <span v-if="guest?.connected" class="push tone-good">● {{ guest.device }}</span>
          <span v-else-if="guest?.device" class="push tone-bad">○ {{ guest.device }}, cut off</span>
          <span v-else class="push soft">No phone</span>
        </button>
        <button
          class="plain"
          :disabled="!guest"
          title="Its link stops working, and the seat comes back to the Console"
          @click="guest && revoke(guest)"
        >
          Revoke
        </button>
        <small v-if="guest?.turnedAway" class="tone-big">
          Another device ({{ guest.turnedAway }}) tried this code, and was turned away.
        </small>
      </li>
    </ul>
    <figure>
      <template v-if="shown?.guest?.device">
        <p>
          The code for <bdi :style="{ color: shown.colour }">{{ shown.name }}</bdi> has been used, and works
          on that one phone.
        </p>
        <button @click="revoke(shown.guest)">Revoke it, and show a new code</button>
      </template>
      <template v-else-if="shown && link">
        <figcaption>
          <bdi class="one-line" :style="{ color: shown.colour }">{{ shown.name }}</bdi>: scan this
        </figcaption>
        <QrCode :text="link" :label="`Code for ${shown.name}`" />
        <input :value="link" readonly aria-label="The same as a link" @focus="selectAll" />
      </template>
      <p v-else-if="!shown" class="tone-good">Everyone has a phone.</p>
    </figure>
  </div>
</template>

<style scoped>
.seat-codes {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 18rem;
  gap: 1.4rem;
}

li {
  flex-wrap: wrap;
  gap: 0.2rem;
  margin-bottom: 0.3rem;
}

small {
  flex-basis: 100%;
}

.seat {
  flex: 1;
  min-width: 0;
  border-left-width: 0.35rem;
  background: var(--deep);
}

.seat span {
  flex: none;
}

bdi {
  font-weight: 700;
}

figure {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  gap: 0.4rem;
  min-height: 22.4rem;
  text-align: center;
}

figure button {
  justify-self: center;
}

figcaption {
  display: flex;
  justify-content: center;
  white-space: nowrap;
  font-size: 1.25rem;
}

svg {
  border-radius: var(--radius);
}

input {
  color: var(--soft);
  font-size: 0.8rem;
}
</style>
