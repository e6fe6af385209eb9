<script setup lang="ts">
import BusyDialog from './BusyDialog.vue';
import { packing } from '../../../kit/connection/export';
</script>

<template>
  <BusyDialog
    v-for="[id, name] in packing"
    :key="id"
    :title="`Exporting ${name}`"
    @close="packing.delete(id)"
  >
    You can close this, and the file will still be saved.
  </BusyDialog>
</template>
