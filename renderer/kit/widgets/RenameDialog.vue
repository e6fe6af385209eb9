<script setup lang="ts">
import { ref } from 'vue';
import { selectAll } from './fields';
import ModalDialog from './ModalDialog.vue';

const { name } = defineProps<{ title: string; name: string }>();
const emit = defineEmits<{ rename: [name: string]; close: [] }>();
const typed = ref(name);
</script>

<template>
  <ModalDialog :title="title" @close="emit('close')">
    <form class="row" @submit.prevent="emit('rename', typed)">
      <input v-model="typed" aria-label="Name" required maxlength="60" autofocus @focus="selectAll" />
      <button class="primary">Rename</button>
    </form>
  </ModalDialog>
</template>

<style scoped>
input {
  flex: 1;
}
</style>
