<script setup lang="ts">
import { computed, ref } from 'vue';
import { sure } from '../../../engine/refusal';
import { useHost } from '../../app/host';
import { allCampaignScreens } from '../../registry';
import OneOf from '../../ui/OneOf.vue';
import { useNavigation } from '../navigation';

const host = useHost();
const navigation = useNavigation();
const screens = computed(
  () =>
    allCampaignScreens.find(({ kind }) => navigation.hash === `#/new-campaign/${kind}`) ??
    sure(allCampaignScreens[0], 'a game'),
);
const titles = allCampaignScreens.map(({ kind, title }) => [kind, title] as const);
const name = ref('');
const usualName = () => `${screens.value.title}, ${new Date().getFullYear()}`;
let beginning = false;

async function begin(choices: unknown): Promise<void> {
  if (beginning) return;
  beginning = true;
  const made = await host.ask({
    type: 'begin-campaign',
    kind: screens.value.kind,
    name: name.value.trim() || usualName(),
    choices,
  });
  beginning = false;
  if (made) navigation.go(`#/campaign/${made.id}`);
}
</script>

<template>
  <main class="stack">
    <header class="row">
      <button class="plain" @click="navigation.go('#/')">‹ Home</button>
      <h1>New campaign</h1>
      <OneOf
        class="titles"
        label="Game"
        :model-value="screens.kind"
        :options="titles"
        @update:model-value="navigation.go(`#/new-campaign/${$event}`)"
      />
      <label class="row push soft"
        >Call it <input v-model="name" maxlength="60" :placeholder="usualName()"
      /></label>
    </header>
    <component :is="screens.Setup" @begin="begin" />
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
}

h1 {
  color: var(--brass);
}

.titles {
  margin-left: 0.6rem;
  font: 1.2rem var(--display);
}

label > input {
  width: 18rem;
  color: var(--text);
}
</style>
