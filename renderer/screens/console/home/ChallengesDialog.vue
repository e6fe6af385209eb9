<script setup lang="ts">
import medal from 'game-icon:ribbon-medal';
import { shallowRef } from 'vue';
import type { ResultOf } from '../../../../protocol/messages';
import { useHost } from '../../../kit/connection/host';
import { offeredTitles } from '../../../shell/titles';
import GameIcon from '../../../kit/widgets/GameIcon.vue';
import ModalDialog from '../../../kit/widgets/ModalDialog.vue';

const emit = defineEmits<{ take: [challenge: string]; close: [] }>();
const challenges = shallowRef<ResultOf<'challenges'>>([]);
void useHost()
  .ask({ type: 'challenges' })
  .then((all) => (challenges.value = all ?? []));
</script>

<template>
  <ModalDialog title="Challenges" :width="66" @close="emit('close')">
    <template v-for="{ kind, title } in offeredTitles" :key="kind">
      <h3>{{ title }}</h3>
      <ul class="bare-list">
        <li
          v-for="{ id, name, about, best } in challenges.filter((each) => each.kind === kind)"
          :key="id"
          :aria-label="name"
        >
          <h3>{{ name }}</h3>
          <p>{{ about }}</p>
          <div class="row">
            <span v-if="best" class="row best tone-big"
              ><GameIcon :path="medal" label="Best:" /> {{ best }}</span
            >
            <span v-else class="soft">Not met yet</span>
            <button class="primary push" @click="emit('take', id)">Play</button>
          </div>
        </li>
      </ul>
    </template>
  </ModalDialog>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr));
  gap: 0.7rem;
}

li {
  display: grid;
  grid-template-rows: auto 1fr auto;
  gap: 0.4rem;
  border-radius: var(--radius);
  padding: 0.8rem 0.9rem;
  background: var(--deep);
}

li h3 {
  color: var(--brass);
  font-size: 1.3rem;
}

.best {
  gap: 0.3em;
}

button {
  flex: none;
}
</style>
