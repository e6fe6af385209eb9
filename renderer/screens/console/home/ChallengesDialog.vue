<script setup lang="ts">
import medal from 'game-icon:ribbon-medal';
import { useReply } from '../../../kit/connection/refresh';
import { offeredTitles } from '../../../shell/titles';
import GameIcon from '../../../kit/widgets/GameIcon.vue';
import ModalDialog from '../../../kit/widgets/ModalDialog.vue';

const emit = defineEmits<{ take: [challenge: string]; close: [] }>();
const [challenges] = useReply({ type: 'challenges' });
</script>

<template>
  <ModalDialog title="Challenges" :width="66" @close="emit('close')">
    <template v-for="{ kind, title } in offeredTitles" :key="kind">
      <h3>{{ title }}</h3>
      <ul class="bare-list stretched-tiles">
        <li
          v-for="{ id, name, about, best } in challenges?.filter((each) => each.kind === kind)"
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
