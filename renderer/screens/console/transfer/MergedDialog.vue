<script setup lang="ts">
import { originsIn, tellOf } from '../../../../protocol/parcel';
import type { Landed } from '../../../../protocol/transfer';
import ModalDialog from '../../../kit/widgets/ModalDialog.vue';

defineProps<{ landed: Landed }>();
const emit = defineEmits<{ close: [] }>();
</script>

<template>
  <ModalDialog title="What the import did" :width="44" @close="emit('close')">
    <p>{{ tellOf(landed) }}</p>
    <div class="origins">
      <section v-for="{ heading, items } in originsIn(landed)" :key="heading" :aria-label="heading">
        <h3>{{ heading }}</h3>
        <ul>
          <li v-for="item in items" :key="item">{{ item }}</li>
        </ul>
      </section>
    </div>
    <p v-for="note in landed.notes" :key="note">{{ note }}</p>
    <template #actions><button class="primary" autofocus @click="emit('close')">OK</button></template>
  </ModalDialog>
</template>

<style scoped>
.origins {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
  gap: 0.7rem;
}
section {
  border-radius: var(--radius);
  padding: 0.7rem 0.9rem;
  background: var(--deep);
}
ul {
  margin: 0.3rem 0 0;
  padding-left: 1.1rem;
}
</style>
