<script setup lang="ts">
import { useTheme } from '../../shell/theme';
import { useNavigation } from '../../kit/navigation/navigation';
import PageFrame from './PageFrame.vue';
import TitleChoice from './TitleChoice.vue';

/** The frame in which something is begun: which game it is, and the fields that all games share. */
const { kind } = defineProps<{
  page: 'new' | 'new-campaign';
  heading: string;
  kind: string;
  titles: readonly { kind: string; title: string }[];
}>();
const navigation = useNavigation();
useTheme(() => kind);
</script>

<template>
  <PageFrame :heading="heading">
    <template #tools>
      <TitleChoice
        class="titles"
        :model-value="kind"
        :titles="titles"
        @update:model-value="navigation.go(`#/${page}/${$event}`)"
      />
      <slot name="fields" />
    </template>
    <slot />
  </PageFrame>
</template>

<style scoped>
.titles {
  margin-left: var(--space-2);
}
</style>
