<script setup lang="ts">
import GameIcon from '../../../kit/widgets/GameIcon.vue';

defineProps<{ icon: string; name: string; about: string }>();
</script>

<template>
  <li class="row" :aria-label="name">
    <GameIcon class="icon" :path="icon" />
    <div class="words">
      <h2 class="one-line" :title="name">{{ name }}</h2>
      <p class="soft">{{ about }}</p>
    </div>
    <div class="details"><slot /></div>
    <div class="row actions"><slot name="actions" /></div>
  </li>
</template>

<style scoped>
li {
  flex-wrap: wrap;
  gap: 0.4rem 1rem;
  border: 1px solid var(--line);
  border-radius: 0.8rem;
  padding: 0.6rem 1rem;
  background: var(--panel);
  overflow-wrap: anywhere;
}
li + li {
  margin-top: 0.5rem;
}
.icon {
  color: var(--brass);
  font-size: 1.9rem;
}
h2 {
  font-size: 1.2rem;
  line-height: 1.35;
}
.words {
  flex: 1 1 14rem;
  min-width: 0;
}
.details {
  flex: 0 1 var(--details-width);
}
.actions {
  justify-content: flex-end;
  min-width: 5.5rem;
  margin-left: auto;
}
</style>
