<script setup lang="ts">
import { offeredTitles } from '../../../shell/titles';
import ModalDialog from '../../../kit/widgets/ModalDialog.vue';
import { useGuides } from './guides';

const { progressOf, extraOf, beginExtra, learn } = useGuides();
</script>

<template>
  <ModalDialog title="Learn a game" :width="42">
    <p class="soft">A first game with a guide, in about five minutes. You need no cards.</p>
    <template v-for="{ kind, title, blurb } in offeredTitles" :key="kind">
      <section v-if="progressOf(kind)" class="row" :aria-label="title">
        <div>
          <h3>{{ title }} <small v-if="progressOf(kind) === 'finished'" class="tone-good">✓ Done</small></h3>
          <p class="soft">{{ blurb }}</p>
          <button v-if="extraOf(kind)" class="bare extra" @click="beginExtra(kind)">
            Or play through {{ extraOf(kind) }}
          </button>
        </div>
        <button v-if="progressOf(kind) === 'begun'" @click="learn(kind, true)">Start again</button>
        <button class="primary" @click="learn(kind)">
          {{ progressOf(kind) === 'begun' ? 'Go on' : 'Start' }}
        </button>
      </section>
    </template>
  </ModalDialog>
</template>

<style scoped>
section {
  border-top: 1px solid var(--line);
  padding-top: 0.8rem;
}
section > div {
  flex: 1;
}
.extra {
  min-height: 24px;
  text-decoration: underline;
}
small {
  margin-left: 0.5em;
  font-family: var(--font);
}
</style>
