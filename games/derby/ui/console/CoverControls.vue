<script setup lang="ts">
import ConsoleRow from '../../../../renderer/kit/choices/ConsoleRow.vue';
import { useNavigation } from '../../../../renderer/kit/navigation/navigation';
import { rinkKeys } from '../model/shortcuts';

/** Stands in place of a secret choice until someone uncovers it. */
defineProps<{ team: string; isOnPhone: boolean; inRoom: boolean }>();
const emit = defineEmits<{ uncover: [] }>();
const navigation = useNavigation();

const uncover = { ...rinkKeys.uncover, run: () => emit('uncover') };
const usePhone = {
  label: 'Choose on a phone',
  primary: true,
  run: () => (navigation.help = { page: 'phones' }),
};
</script>

<template>
  <ConsoleRow
    v-if="isOnPhone"
    role="group"
    aria-label="On a phone"
    :actions="[{ label: 'Answer for them', run: uncover.run }]"
    :note="`That shows their secret ${inRoom ? 'to the whole room' : 'here'}.`"
  >
    <span>The {{ team }} are choosing on their phone.</span>
  </ConsoleRow>
  <ConsoleRow
    v-else-if="inRoom"
    role="group"
    aria-label="Cover"
    :actions="[usePhone, { ...uncover, label: 'Show it to the room' }]"
    note="This is secret, and the whole room can see this screen. A phone keeps it private."
  />
  <ConsoleRow
    v-else
    role="group"
    aria-label="Cover"
    :actions="[{ ...uncover, label: `I coach the ${team}: show me`, primary: true }]"
    note="This is secret. The other coach should look away."
  />
</template>
