<script setup lang="ts">
import { computed } from 'vue';
import { useHost } from '../../../../renderer/kit/connection/host';
import type { Choosing } from '../model/choosing';
import TradeDialog from '../rivalry/TradeDialog.vue';
import MainButton from './MainButton.vue';

const { choosing } = defineProps<{ choosing: Choosing }>();
const host = useHost();
const { menu, subject, trading } = choosing;
const proposal = computed(() => menu.value?.answers.find(({ proposed }) => proposed));
const others = computed(() => menu.value?.answers.filter(({ proposed }) => !proposed) ?? []);
</script>

<template>
  <div v-if="menu && menu.subjects.length > 1" class="subjects" role="group" aria-label="Which">
    <span class="soft">Which?</span>
    <button
      v-for="({ label, colour }, i) in menu.subjects"
      :key="i"
      :aria-pressed="i === subject"
      :class="{ crew: colour }"
      :style="{ borderLeftColor: colour }"
      @click="subject = i"
    >
      <span class="one-line">{{ label }}</span>
    </button>
  </div>
  <div v-if="others.length > 0" class="answers">
    <button
      v-for="{ key, label, colour, answer } in others"
      :key="key"
      :class="{ crew: colour }"
      :style="{ borderLeftColor: colour }"
      @click="choosing.give(answer)"
    >
      <span>{{ label }}</span>
    </button>
  </div>
  <MainButton v-if="proposal" :action="proposal.label" @click="choosing.give(proposal.answer)" />
  <div v-if="trading && host.link.is === 'up'" class="trade">
    <TradeDialog v-bind="trading" @close="trading = null" />
  </div>
</template>

<style scoped>
.subjects,
.answers {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.3rem;
}

.subjects button {
  max-width: 9rem;
  height: 44px;
  padding: 0 0.6rem;
  background: none;
}

.answers button {
  flex: 1 1 40%;
  height: 3.1rem;
  padding: 0 0.5rem;
  font-size: 1.1rem;
  line-height: 1.1;
}

.answers span {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.crew {
  border-left-width: 0.4rem;
}

.trade {
  display: contents;
}

.trade :deep(dialog) {
  margin-bottom: 0.6rem;
}

.trade :deep(.sides) {
  grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
  gap: 1rem;
}

.trade :deep(:is(input[type='number'], label)) {
  min-width: 44px;
  min-height: 44px;
}

.trade :deep(input[type='checkbox']) {
  width: 1.8rem;
  height: 1.8rem;
}

.trade :deep(.primary) {
  width: 100%;
  padding-block: 0.8rem;
  font-size: 1.15rem;
}
</style>
