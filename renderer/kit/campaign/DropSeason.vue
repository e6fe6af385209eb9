<script setup lang="ts">
import { ref } from 'vue';
import ModalDialog from '../widgets/ModalDialog.vue';

/** Takes back a season that has no games yet. It asks first, because no bin keeps what was arranged for it. */
defineProps<{ season: number; loses: string }>();
const emit = defineEmits<{ drop: [] }>();
const asking = ref(false);
</script>

<template>
  <button class="plain" @click="asking = true">Cancel season {{ season }}</button>
  <ModalDialog v-if="asking" :title="`Cancel season ${season}?`" @close="asking = false">
    <p>
      Season {{ season - 1 }} becomes the latest again. Any changes to {{ loses }} for season {{ season }} are
      lost.
    </p>
    <template #actions>
      <button @click="asking = false">Keep it</button>
      <button class="primary" @click="((asking = false), emit('drop'))">Cancel the season</button>
    </template>
  </ModalDialog>
</template>
