<script setup lang="ts">
import phone from 'game-icon:smartphone';
import { computed } from 'vue';
import { phonesAmong } from '../../../protocol/network';
import { useHost } from '../connection/host';
import GameIcon from '../widgets/GameIcon.vue';
import { useNavigation } from '../navigation/navigation';

const host = useHost();
const navigation = useNavigation();
const phones = computed(() => {
  const { network, 'member-phones': between } = host.latest;
  const ofMembers = between?.now?.members.flatMap(({ guest }) => guest ?? []);
  return phonesAmong(network?.open && ofMembers ? ofMembers : network?.guests);
});
const connected = computed(() => phones.value.filter((each) => each.connected).length);
</script>

<template>
  <button
    class="plain"
    :title="host.latest.network?.open ? 'Open to the local network' : undefined"
    @click="navigation.help = { page: 'phones' }"
  >
    <GameIcon :path="phone" /> Phones
    <b v-if="phones.length > 0" :class="connected < phones.length ? 'tone-bad' : 'tone-good'"
      >{{ connected }}/{{ phones.length }}</b
    >
    <b v-else-if="host.latest.network?.open" class="tone-good">on</b>
  </button>
</template>
