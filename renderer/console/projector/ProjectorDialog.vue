<script setup lang="ts">
import ModalDialog from '../../ui/ModalDialog.vue';
import { useNavigation } from '../navigation';

const navigation = useNavigation();
</script>

<template>
  <ModalDialog title="The projector"
    ><button @click="navigation.showTable()">Open the Table</button></ModalDialog
  >
</template>
