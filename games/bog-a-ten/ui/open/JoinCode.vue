<script setup lang="ts">
import { computed } from 'vue';
import { useHost } from '../../../../renderer/kit/connection/host';
import { valueOfField } from '../../../../renderer/kit/widgets/fields';
import QrCode from '../../../../renderer/kit/widgets/QrCode.vue';
import { useOpenTable } from './open-table';

const emit = defineEmits<{ phones: [] }>();
const host = useHost();
const { link } = useOpenTable();
const addresses = computed(() => host.latest.network?.addresses ?? []);
const address = computed(() => link.value && new URL(link.value).hostname);
</script>

<template>
  <div v-if="link" class="row">
    <QrCode class="rigid" :text="link" label="The code to join with" />
    <div class="stack bounded">
      <small class="soft">Anyone on the network who has this code can ask to join, and nothing more.</small>
      <select
        v-if="addresses.length > 1"
        aria-label="Address"
        :value="address"
        @change="host.tell({ type: 'join-address', address: valueOfField($event) })"
      >
        <option v-for="each in addresses" :key="each.address" :value="each.address">
          {{ each.kind }}: {{ each.address }}
        </option>
      </select>
      <button
        title="Those who are playing or queuing keep their places"
        @click="host.tell({ type: 'renew-join-code' })"
      >
        Change the code
      </button>
    </div>
  </div>
  <div v-else class="row">
    <p class="soft">There is no code until phones are let in from the local network.</p>
    <button class="rigid" @click="emit('phones')">Phones…</button>
  </div>
</template>

<style scoped>
svg {
  width: 8.5rem;
  border-radius: var(--radius);
}
</style>
