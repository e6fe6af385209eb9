<script setup lang="ts">
import { changesBySide, describeImport } from '../../../../protocol/bundle';
import type { ImportReport } from '../../../../protocol/transfer';
import ModalDialog from '../../../kit/widgets/ModalDialog.vue';

defineProps<{ report: ImportReport }>();
const emit = defineEmits<{ close: [] }>();
</script>

<template>
  <ModalDialog title="What the import did" :width="44" @close="emit('close')">
    <p>{{ describeImport(report) }}</p>
    <div class="origins stretched-tiles">
      <section
        v-for="{ heading, items } in changesBySide(report)"
        :key="heading"
        class="well"
        :aria-label="heading"
      >
        <h3>{{ heading }}</h3>
        <ul>
          <li v-for="item in items" :key="item">{{ item }}</li>
        </ul>
      </section>
    </div>
    <p v-for="note in report.notes" :key="note">{{ note }}</p>
    <template #actions><button class="primary" autofocus @click="emit('close')">OK</button></template>
  </ModalDialog>
</template>

<style scoped>
.origins {
  --least-width: 14rem;
}
ul {
  margin: 0.3rem 0 0;
  padding-left: 1.1rem;
}
</style>
