<script setup lang="ts">
import { useNavigation } from '../../../kit/navigation/navigation';
import PageFrame from '../PageFrame.vue';

defineProps<{ title: string; about: string }>();
const navigation = useNavigation();
</script>

<template>
  <PageFrame :heading="title" :width="58" @back="navigation.go('#/')">
    <template #tools
      ><div class="push"><slot name="action" /></div
    ></template>
    <p class="soft">{{ about }}</p>
    <slot />
  </PageFrame>
</template>
