<script setup lang="ts">
import { computed, ref } from 'vue';
import { tvName } from '../../../../protocol/displays';
import { useHost } from '../../../kit/connection/host';
import { valueOfField } from '../../../kit/widgets/fields';
import ModalDialog from '../../../kit/widgets/ModalDialog.vue';
import ConnectionHelp from './ConnectionHelp.vue';
import PhoneCodes from './PhoneCodes.vue';
import SeatCodes from './SeatCodes.vue';

const host = useHost();
const network = computed(() => host.latest.network);
/** At a campaign's page, the codes are for its members' choices. */
const between = computed(() => host.latest['member-phones']?.now);
const preferred = ref('');
const address = computed(() => {
  const all = network.value?.addresses ?? [];
  return (all.find((each) => each.address === preferred.value) ?? all[0])?.address;
});
const origin = computed(() => `http://${address.value}:${network.value?.port}`);
const tvs = computed(() =>
  (network.value?.guests ?? []).flatMap((guest) =>
    guest.tv === null ? [] : { ...guest, name: tvName(guest.tv) },
  ),
);
const setOpen = (open: boolean) => host.tell({ type: 'open-network', open });
</script>

<template>
  <ModalDialog title="Phones and TVs" :width="network?.open ? 56 : 40">
    <template v-if="!network?.open">
      <p>
        Each player can enter cards and make choices on their own phone, and a TV's browser can be the Table.
        There is nothing to install, and no internet is used.
      </p>
      <p>For that, Turncard must let in the Wi-Fi or cable network that this computer is on. That means:</p>
      <ul>
        <li>
          Anyone on the network can see that Turncard is running, but needs a code from you to see or play the
          game.
        </li>
        <li>Nothing is encrypted, so use a network that you trust. Nobody can be the umpire from it.</li>
        <li>It stays open until you shut it, or Turncard has been closed for six hours.</li>
      </ul>
      <p class="soft">If your firewall asks about Turncard, allow it on private networks.</p>
    </template>
    <template v-else>
      <p v-for="problem in network.problems" :key="problem" class="tone-bad" role="alert">{{ problem }}</p>
      <p v-if="!address" class="tone-big" role="status">
        This computer is on no local network. Join the Wi-Fi, or a phone's hotspot, and the codes will appear.
      </p>
      <template v-else>
        <PhoneCodes
          v-if="between"
          :seats="between.members"
          :origin="origin"
          @grant="host.tell({ type: 'grant-member', campaign: between.campaign, member: $event })"
        />
        <SeatCodes v-else-if="host.live" :live="host.live" :guests="network.guests" :origin="origin" />
        <p v-else class="soft">Once a game is open, each of its seats has a code here.</p>
        <div class="row tv">
          <p>
            For a TV, open <b>{{ origin }}</b> in its browser.
          </p>
          <select
            v-if="network.addresses.length > 1"
            class="push"
            aria-label="Address"
            :value="address"
            @change="preferred = valueOfField($event)"
          >
            <option v-for="each in network.addresses" :key="each.address" :value="each.address">
              {{ each.kind }}: {{ each.address }}
            </option>
          </select>
        </div>
        <p v-for="{ token, name, connected } in tvs" :key="token" class="row" :aria-label="name">
          <span :class="connected ? 'tone-good' : 'soft'"
            >{{ connected ? '●' : '○' }} {{ name }}{{ connected ? '' : ', not connected' }}</span
          >
          <button class="plain" @click="host.tell({ type: 'revoke', token })">Revoke</button>
        </p>
      </template>
      <ConnectionHelp :network="network" />
    </template>
    <template #actions>
      <button v-if="network?.open" @click="setOpen(false)">Shut the network out</button>
      <button v-else class="primary" @click="setOpen(true)">Open to the local network</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
ul {
  display: grid;
  gap: 0.3rem;
}

.tv {
  border-top: 1px solid var(--line);
  padding-top: 0.7rem;
}

b {
  color: var(--brass-bright);
  font-size: 1.15em;
  user-select: all;
}
</style>
