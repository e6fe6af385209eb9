<script setup lang="ts">
import { computed, ref } from 'vue';
import { assertDefined } from '../../../../engine/refusal';
import { provideCampaign } from '../../../kit/campaign/campaign-screens';
import { useTheme } from '../../../shell/theme';
import { campaignScreens } from '../../../kit/game/catalogue';
import { saveReport } from '../../../kit/report/save-report';
import MoreMenu from '../../../kit/widgets/MoreMenu.vue';
import RenameDialog from '../../../kit/widgets/RenameDialog.vue';
import ShowStandings from '../direction/ShowStandings.vue';
import PageFrame from '../PageFrame.vue';
import { exportToFile } from '../../../kit/connection/export';
import ExportProgress from '../transfer/ExportProgress.vue';
import { useAttending } from './attending';
import { useOpenCampaign } from './open-campaign';
import { useShownSeason } from '../../../kit/campaign/shown-season';

/** `within` names a page of the campaign's own, such as the set-up of its next game. */
const { id, within } = defineProps<{ id: string; within?: string }>();
const { campaign, reload, rename, remove } = useOpenCampaign(id);
provideCampaign({ campaign: () => assertDefined(campaign.value, 'a campaign'), reload });

const screens = computed(() => campaignScreens.get(campaign.value?.kind));
useTheme(() => campaign.value?.kind);
const seasons = computed(() => screens.value?.seasonsIn(campaign.value?.plan) ?? 0);
const season = useShownSeason(id, seasons);
useAttending(
  () => campaign.value,
  () => season.value,
);

const renaming = ref(false);

function report(): void {
  if (!campaign.value || !screens.value) return;
  const title = `${campaign.value.name}, season ${season.value}`;
  void saveReport(title, screens.value.Report, { campaign: campaign.value, season: season.value });
}
</script>

<template>
  <PageFrame
    v-if="campaign && screens"
    :heading="campaign.name"
    :back="within ? { label: 'Standings', to: `#/campaign/${id}` } : undefined"
  >
    <template v-if="!within" #tools>
      <select v-if="seasons > 1" v-model="season" aria-label="Season">
        <option v-for="each in seasons" :key="each" :value="each">Season {{ each }}</option>
      </select>

      <ShowStandings class="push" :campaign="campaign" :season="season" />
      <button title="One web page, for the club's site" @click="report">Save a report</button>
      <button title="One file with everything, for another machine" @click="exportToFile(id, campaign.name)">
        Export
      </button>
      <MoreMenu label="More for this campaign">
        <button @click="renaming = true">Rename</button>
        <button @click="remove">Delete</button>
      </MoreMenu>
    </template>
    <p v-for="problem in campaign.problems" :key="problem" class="tone-bad" role="alert">
      {{ problem }} It does not count here.
    </p>
    <component :is="screens.Page" :campaign="campaign" :season="season" />
    <ExportProgress />
    <RenameDialog
      v-if="renaming"
      title="Rename the campaign"
      :name="campaign.name"
      @rename="async (name) => (renaming = !(await rename(name)))"
      @close="renaming = false"
    />
  </PageFrame>
</template>
