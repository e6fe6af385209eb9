<script setup lang="ts">
import { computed, ref } from 'vue';
import { sure } from '../../../engine/refusal';
import { allScreens } from '../../registry';
import { useNavigation } from '../navigation';
import NewPage from '../NewPage.vue';

const { kind } = defineProps<{ kind: string }>();
const navigation = useNavigation();
const screens = computed(
  () => allScreens.find((each) => each.kind === kind) ?? sure(allScreens[0], 'a game'),
);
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
  <NewPage page="new" heading="New game" :kind="screens.kind" :titles="allScreens">
    <template #fields>
      <label class="row push soft"
        >Save it as <input v-model="name" maxlength="60" :placeholder="usualName()"
      /></label>
      <label class="row soft" title="The same seed gives the same deal, wherever the app deals"
        >Seed <input v-model="seed" class="seed" maxlength="60" placeholder="Any"
      /></label>
    </template>
    <component :is="screens.Setup" @start="start" />
  </NewPage>
</template>

<style scoped>
label > input {
  width: 13rem;
  color: var(--text);
}

label > .seed {
  width: 5rem;
}
</style>
