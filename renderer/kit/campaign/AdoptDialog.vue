<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { CampaignCard } from '../../../protocol/campaigns';
import type { GameCard } from '../../../protocol/messages';
import { useHost } from '../connection/host';
import { campaignScreens } from '../game/catalogue';
import ModalDialog from '../widgets/ModalDialog.vue';
import { useNavigation } from '../navigation/navigation';
import { returnTo } from './shown-season';

/** Adds a one-off game to a campaign. Its seats may have gone by other names, so each is asked about. */
const { game, campaigns } = defineProps<{
  game: GameCard;
  campaigns: CampaignCard[];
}>();
const emit = defineEmits<{ close: [] }>();
const host = useHost();
const navigation = useNavigation();
const screens = computed(() => campaignScreens.get(game.kind));
const open = campaigns.filter(({ kind, readable }) => kind === game.kind && readable);

const id = ref(open[0]?.id);
const campaign = computed(() => open.find((each) => each.id === id.value));
const season = ref(1);
watch(campaign, (now) => (season.value = now?.rosters.length ?? 1), { immediate: true, flush: 'sync' });
const roster = computed(() => campaign.value?.rosters[season.value - 1] ?? []);
const members = ref<(number | null)[]>([]);
watch(
  roster,
  (now) =>
    (members.value = game.seats.map(
      ({ name }) => now.find((each) => each.name.toLowerCase() === name.toLowerCase())?.id ?? null,
    )),
  { immediate: true },
);

async function adopt(): Promise<void> {
  const to = id.value;
  const place = { members: members.value, season: season.value };
  if (!to || !(await host.tell({ type: 'adopt', campaign: to, game: game.id, ...place }))) return;
  returnTo(to, place.season);
  navigation.go(`#/campaign/${to}`);
}
</script>

<template>
  <ModalDialog :title="`Add ${game.name} to a campaign`" :width="36" @close="emit('close')">
    <template v-if="campaign">
      <label class="row"
        >Campaign
        <select v-model="id" class="push">
          <option v-for="each in open" :key="each.id" :value="each.id">{{ each.name }}</option>
        </select>
      </label>
      <label v-if="campaign.rosters.length > 1" class="row"
        >Season
        <select v-model="season" class="push">
          <option v-for="each in campaign.rosters.length" :key="each" :value="each">Season {{ each }}</option>
        </select>
      </label>
      <label v-for="({ name }, seat) in game.seats" :key="seat" class="row">
        <span class="one-line"
          ><bdi>{{ name }}</bdi> counts for</span
        >
        <select v-model="members[seat]" class="push">
          <option :value="null" :disabled="!screens?.takesNewcomers">
            {{ screens?.takesNewcomers ? 'A newcomer of that name' : 'Choose…' }}
          </option>
          <option v-for="member in roster" :key="member.id" :value="member.id">
            {{ member.name }}
          </option>
        </select>
      </label>
      <p class="soft">It counts from the day that it was begun, and can be taken out again.</p>
    </template>
    <p v-else>There is no {{ screens?.title }} yet. Begin one, and then add this game to it.</p>
    <template #actions>
      <button v-if="campaign" class="primary" @click="adopt">Add it</button>
      <button v-else class="primary" @click="navigation.go(`#/new-campaign/${game.kind}`)">
        New campaign
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
select {
  flex: none;
  width: 17rem;
}
</style>
