<script setup lang="ts">
import projector from 'game-icon:film-projector';
import GameIcon from '../../ui/GameIcon.vue';
import { useNavigation } from '../navigation';

const navigation = useNavigation();
</script>

<template>
  <button class="plain" @click="navigation.help = { page: 'projector' }">
    <GameIcon :path="projector" /> Table
  </button>
</template>
