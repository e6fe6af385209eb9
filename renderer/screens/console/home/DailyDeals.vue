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
  <section class="row wrap" aria-label="Deal of the day">
    <h2>Deal of the day</h2>
    <div v-for="{ kind, title, result, isUnderWay } in offered" :key="kind" class="row deal">
      <button class="offer" :title="result?.words" @click="navigation.begin({ type: 'daily', kind })">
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
.deal {
  flex: 1 1 14rem;
  align-items: stretch;
  gap: 0.3rem;
  min-width: 0;
}
</style>
