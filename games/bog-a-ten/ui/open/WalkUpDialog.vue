<script setup lang="ts">
import { ref } from 'vue';
import type { OpenCommand } from '../../rules/open/commands';
import { openLimits } from '../../rules/open/state';
import { briefing } from '../../rules/open/words';
import { useClosingCommand } from '../../../../renderer/kit/game/closing-command';
import ModalDialog from '../../../../renderer/kit/widgets/ModalDialog.vue';
import { useOpenTable } from './open-table';

const emit = defineEmits<{ close: [] }>();
const { play } = useOpenTable();
const finish = useClosingCommand<OpenCommand>(emit);
const name = ref('');
const id = crypto.randomUUID().replaceAll('-', '').slice(0, 12);
</script>

<template>
  <ModalDialog title="A new crew" :width="36" @close="emit('close')">
    <form class="row" @submit.prevent="finish({ do: 'arrive', id, name })">
      <label class="row grow"
        >Name <input v-model="name" class="fill" autofocus required :maxlength="openLimits.name"
      /></label>
      <button class="primary">Join <kbd>Enter</kbd></button>
    </form>
    <h3>Tell them</h3>
    <ol>
      <li v-for="line in briefing(play.staticData, 'umpire')" :key="line">{{ line }}</li>
    </ol>
  </ModalDialog>
</template>

<style scoped>
ol {
  margin: 0;
}
</style>
