<script setup lang="ts">
import { ref } from 'vue';
import type { Team } from '../../rules/teams/team';
import ModalDialog from '../../../../renderer/kit/widgets/ModalDialog.vue';
import TeamIdentity from '../teams/TeamIdentity.vue';

/** D45: all that a coach can edit once her team has played in a career. */
const { team } = defineProps<{ team: Team }>();
const emit = defineEmits<{ save: [team: Team]; close: [] }>();
const [name, short, colour] = [ref(team.name), ref(team.short), ref(team.colour)];
</script>

<template>
  <Teleport to="body">
    <ModalDialog title="Name and colour" @close="emit('close')">
      <TeamIdentity v-model:name="name" v-model:short="short" v-model:colour="colour" />
      <p class="soft">
        Its skaters have careers now, and change only by what they do and what you choose for them.
      </p>
      <template #actions>
        <button @click="emit('close')">Not now</button>
        <button
          class="primary"
          :disabled="!name.trim() || !short.trim()"
          @click="emit('save', { ...team, name: name.trim(), short: short.trim(), colour })"
        >
          Keep
        </button>
      </template>
    </ModalDialog>
  </Teleport>
</template>
