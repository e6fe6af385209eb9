<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core';
import { computed } from 'vue';
import { capital } from '../../../../engine/words';
import { useReply } from '../../../kit/connection/refresh';
import { useNavigation } from '../../../kit/navigation/navigation';
import CopyButton from '../../../kit/widgets/CopyButton.vue';
import { offeredTitles } from '../../../shell/titles';

const navigation = useNavigation();
const [dailies, reload] = useReply({ type: 'dailies' });
const offered = computed(() =>
  offeredTitles.value.flatMap(({ kind, title }) => {
    const daily = dailies.value?.find((each) => each.kind === kind);
    return daily ? { ...daily, title } : [];
  }),
);

// Home may be left open overnight.
let day = new Date().toDateString();
useIntervalFn(() => {
  const now = new Date().toDateString();
  if (now !== day) void reload();
  day = now;
}, 30_000);
</script>

<template>
  <section class="row wrap dailies" aria-label="Deal of the day">
    <h2>Deal of the day</h2>
    <div v-for="{ kind, title, result, isUnderWay } in offered" :key="kind" class="row deal">
      <button class="play" :title="result?.words" @click="navigation.begin({ type: 'daily', kind })">
        <b class="one-line"><span class="unseen">Deal of the day: </span>{{ title }}</b>
        <small v-if="result" class="one-line">{{ capital(result.words) }}</small>
        <small v-else class="soft one-line">{{
          isUnderWay ? "Go on with today's game" : 'The same game for everyone today'
        }}</small>
      </button>
      <CopyButton v-if="result" :text="result.line" :aria-label="`Copy today's result: ${title}`"
        >Copy</CopyButton
      >
    </div>
  </section>
</template>

<style scoped>
/* Its room is kept while the buttons are on their way, so that nothing moves under the pointer. */
.dailies {
  min-height: 3.9rem;
  border-radius: 0.8rem;
  padding: 0.5rem 0.8rem 0.5rem 1.2rem;
  background: var(--panel);
}

h2 {
  margin-right: 0.3rem;
  font-size: 1.3rem;
}

.deal {
  flex: 1 1 14rem;
  align-items: stretch;
  gap: 0.3rem;
  min-width: 0;
}

.play {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  gap: 0;
  min-width: 0;
  border-color: var(--brass);
  padding-block: 0.1em 0.25em;
  text-align: left;
}

b {
  color: var(--brass-bright);
}
</style>
