<script setup lang="ts">
import { computed } from 'vue';
import { useHost } from '../connection/host';
import ExplainedOptions from './ExplainedOptions.vue';
import MainButton from './MainButton.vue';
import PhoneRow from './PhoneRow.vue';
import { usePlainChoice } from './plain-choice';

/** A plain choice on a phone. */
const host = useHost();
const { choice, subject, completing } = usePlainChoice();
const main = computed(() => choice.value?.options.find(({ primary }) => primary));
const others = computed(() => choice.value?.options.filter(({ primary }) => !primary) ?? []);
</script>

<template>
  <template v-if="choice?.inOneRow">
    <p v-if="main?.detail" class="soft">{{ main.detail }}</p>
    <PhoneRow :actions="choice.options.toReversed()" />
  </template>
  <ExplainedOptions v-else-if="choice?.explained" stacked :options="choice.options" />
  <template v-else-if="choice">
    <div v-if="choice.subjects.length > 1" class="subjects" role="group" aria-label="Which">
      <span class="soft">Which?</span>
      <button
        v-for="({ label, colour }, i) in choice.subjects"
        :key="i"
        :aria-pressed="i === subject"
        :class="{ coloured: colour }"
        :style="{ borderLeftColor: colour }"
        @click="subject = i"
      >
        <span class="one-line">{{ label }}</span>
      </button>
    </div>
    <div v-if="others.length > 0" class="answers">
      <button
        v-for="{ key, label, colour, run } in others"
        :key="key ?? label"
        :class="{ coloured: colour }"
        :style="{ borderLeftColor: colour }"
        @click="run()"
      >
        <span class="two-lines">{{ label }}</span>
      </button>
    </div>
    <MainButton v-if="main" :action="main" :detail="main.detail" />
  </template>
  <!-- A dialog would cover the news that the phone is cut off. -->
  <div v-if="choice && completing && host.link.is === 'up'" class="completing">
    <component
      :is="completing.dialog"
      :asking="choice.asking"
      :answer="completing.answer"
      @close="completing = null"
    />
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

.coloured {
  border-left-width: 0.4rem;
}

.completing {
  display: contents;
}

.completing :deep(dialog) {
  margin-bottom: 0.6rem;
}

.completing :deep(:is(input[type='number'], label)) {
  min-width: 44px;
  min-height: 44px;
}

.completing :deep(input[type='checkbox']) {
  width: 1.8rem;
  height: 1.8rem;
}

.completing :deep(.primary) {
  width: 100%;
  padding-block: 0.8rem;
  font-size: 1.15rem;
}
</style>
