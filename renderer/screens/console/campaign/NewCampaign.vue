<script setup lang="ts">
import { computed, ref } from 'vue';
import { assertDefined } from '../../../../engine/refusal';
import DraftBanner from '../../../kit/drafts/DraftBanner.vue';
import { useHost } from '../../../kit/connection/host';
import { campaignScreens } from '../../../kit/game/catalogue';
import { useNavigation } from '../../../kit/navigation/navigation';
import { offeredTitles } from '../../../shell/titles';
import NewPage from '../NewPage.vue';
import { provideSetupDraft } from '../../../kit/campaign/setup-draft';

const { kind } = defineProps<{ kind?: string }>();
const host = useHost();
const navigation = useNavigation();
const offered = computed(() => offeredTitles.value.flatMap((each) => campaignScreens.get(each.kind) ?? []));
const screens = computed(
  () => offered.value.find((each) => each.kind === kind) ?? assertDefined(offered.value[0], 'a game'),
);
const name = ref('');
const usualName = () => `${screens.value.title}, ${new Date().getFullYear()}`;
const draft = provideSetupDraft({ name, usualName, kind: () => screens.value.kind });

async function begin(choices: unknown): Promise<void> {
  const made = await host.ask({
    type: 'begin-campaign',
    kind: screens.value.kind,
    name: name.value.trim() || usualName(),
    choices,
  });
  if (!made) return;
  draft.value?.settle();
  navigation.go(`#/campaign/${made.id}`);
}
</script>

<template>
  <NewPage page="new-campaign" heading="New campaign" :kind="screens.kind" :titles="offered">
    <template #fields>
      <label class="row push soft"
        >Call it <input v-model="name" maxlength="60" :placeholder="usualName()"
      /></label>
    </template>
    <DraftBanner :banner="draft?.banner.value ?? null" />
    <component :is="screens.Setup" @begin="begin" />
  </NewPage>
</template>

<style scoped>
label > input {
  width: 18rem;
  color: var(--text);
}
</style>
