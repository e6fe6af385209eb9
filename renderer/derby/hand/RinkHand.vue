<script setup lang="ts">
import HandScreen from '../../hand/HandScreen.vue';
</script>

<template>
  <HandScreen />
</template>
