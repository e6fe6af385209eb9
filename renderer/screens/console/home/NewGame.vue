<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import { assertDefined } from '../../../../engine/refusal';
import { listed, shortened } from '../../../../engine/words';
import { gameScreens, screenOf } from '../../../kit/game/catalogue';
import { useNavigation } from '../../../kit/navigation/navigation';
import { offeredOrFirst, offeredTitles } from '../../../shell/titles';
import NewPage from '../NewPage.vue';
import { type LastGame, useLastGame } from './last-game';

const { kind } = defineProps<{ kind?: string }>();
const navigation = useNavigation();
const screens = computed(() => assertDefined(gameScreens.get(offeredOrFirst(kind)?.kind), 'a game'));
const name = ref('');
const seed = ref('');
const today = new Date().toLocaleDateString('en-GB', { day: 'numeric', month: 'long' });
const usualName = () => `${screens.value.title}, ${today}`;

const last = useLastGame(() => screens.value.kind);
const lastNames = computed(() =>
  last.value ? listed(screens.value.standing(last.value).map(({ name }) => shortened(name, 24))) : '',
);
const taken = shallowRef<LastGame | null>(null);
/** The game whose people are playing again. */
const again = computed(() => (taken.value?.kind === screens.value.kind ? taken.value : undefined));

const start = (choices: unknown, fromShelf?: Record<string, string>) =>
  navigation.begin({
    type: 'create',
    kind: screens.value.kind,
    name: name.value.trim() || usualName(),
    seed: seed.value.trim() || undefined,
    choices,
    fromShelf,
    phonesFrom: again.value?.id,
  });
</script>

<template>
  <NewPage page="new" heading="New game" :kind="screens.kind" :titles="offeredTitles">
    <template #fields>
      <label class="row push soft"
        >Save it as <input v-model="name" maxlength="60" :placeholder="usualName()"
      /></label>
      <label class="row soft" title="The same seed gives the same deal, wherever the app deals"
        >Seed <input v-model="seed" class="seed" maxlength="60" placeholder="Any"
      /></label>
    </template>
    <div
      v-if="last && lastNames && screens.hasRematch?.(last) !== false"
      class="row last"
      role="group"
      aria-label="Last time"
    >
      <p class="one-line"><span class="soft">Last time:</span> {{ lastNames }}</p>
      <button :disabled="!!again" @click="taken = last">The same people again</button>
      <p class="soft" role="status">{{ again && 'Whoever keeps their name keeps their phone.' }}</p>
    </div>
    <component
      :is="screenOf(screens.kind, 'Setup')"
      :key="screens.kind"
      :kind="screens.kind"
      :again="again"
      @start="start"
    />
  </NewPage>
</template>

<style scoped>
.last > :not(.one-line) {
  flex: none;
}

label > input {
  width: 13rem;
  color: var(--text);
}

label > .seed {
  width: 5rem;
}
</style>
