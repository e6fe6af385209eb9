<script setup lang="ts">
import { percent } from '../../../../engine/words';
import type { Preview } from '../model/previews/preview';
import FormationGuide from './FormationGuide.vue';

/** What would follow from a choice, and its odds. `brief` leaves out the first line, for a screen that has it elsewhere. */
defineProps<{ preview: Preview; brief?: boolean }>();
</script>

<template>
  <div class="notes">
    <FormationGuide v-if="preview.showsFormations" />
    <p v-else>
      <b v-if="!brief">{{ preview.words }}</b> {{ preview.notes?.join(' ') }}
    </p>
    <template v-if="preview.odds">
      <dl>
        <div v-for="{ what, chance } in preview.odds.each" :key="what" class="row spread">
          <dt>{{ what }}</dt>
          <dd class="bold tone-big">{{ percent(chance) }}</dd>
        </div>
      </dl>
      <small class="soft">{{ preview.odds.basis }}</small>
    </template>
  </div>
</template>

<style scoped>
.notes {
  line-height: 1.2;
}
dl,
dd {
  margin: 0;
}
dl {
  margin-top: 0.2em;
  border-top: 1px solid var(--line);
  padding-top: 0.2em;
}
small {
  font-size: 0.85em;
}
</style>
