<script setup lang="ts">
import { computed, ref } from 'vue';
import { sure } from '../../../engine/refusal';
import { allScreens } from '../../registry';
import OneOf from '../../ui/OneOf.vue';
import { useNavigation } from '../navigation';

const navigation = useNavigation();
const screens = computed(
  () => allScreens.find(({ kind }) => navigation.hash === `#/new/${kind}`) ?? sure(allScreens[0], 'a game'),
);
const titles = allScreens.map(({ kind, title }) => [kind, title] as const);
const name = ref('');
const seed = ref('');
const today = new Date().toLocaleDateString('en-GB', { day: 'numeric', month: 'long' });
const usualName = () => `${screens.value.title}, ${today}`;

const start = (choices: unknown, fromShelf?: Record<string, string>) =>
  navigation.begin({
    type: 'create',
    kind: screens.value.kind,
    name: name.value.trim() || usualName(),
    seed: seed.value.trim() || undefined,
    choices,
    fromShelf,
  });
</script>

<template>
  <main>
    <header class="row">
      <button class="plain" @click="navigation.go('#/')">‹ Home</button>
      <h1>New game</h1>
      <OneOf
        class="titles"
        label="Game"
        :model-value="screens.kind"
        :options="titles"
        @update:model-value="navigation.go(`#/new/${$event}`)"
      />
      <label class="row push soft"
        >Save it as <input v-model="name" maxlength="60" :placeholder="usualName()"
      /></label>
      <label class="row soft" title="The same seed gives the same deal, wherever the app deals"
        >Seed <input v-model="seed" class="seed" maxlength="60" placeholder="Any"
      /></label>
    </header>
    <component :is="screens.Setup" @start="start" />
  </main>
</template>

<style scoped>
main {
  max-width: 80rem;
  margin: auto;
  padding: 1.2rem 2rem;
}
header {
  flex-wrap: wrap;
  margin-bottom: 1rem;
}
h1 {
  color: var(--brass);
}
.titles {
  margin-left: 0.6rem;
  font: 1.2rem var(--display);
}
label > input {
  width: 14rem;
  color: var(--text);
}

label > .seed {
  width: 6rem;
}
</style>
