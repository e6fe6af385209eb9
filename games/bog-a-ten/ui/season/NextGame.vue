<script setup lang="ts">
import { shallowRef } from 'vue';
import type { OpenCampaign } from '../../../../protocol/campaigns';
import type { Seasons } from '../../rules/season';
import { useRefresh } from '../../../../renderer/kit/connection/refresh';
import { useHost } from '../../../../renderer/kit/connection/host';
import { useNavigation } from '../../../../renderer/kit/navigation/navigation';
import NightSetup from '../expedition/NightSetup.vue';
import LagoonSetup from '../setup/LagoonSetup.vue';
import { startingPoint } from './starting-point';

/** The usual set-up, starting from those who played last time and what they played with. */
const { campaign } = defineProps<{ campaign: OpenCampaign<Seasons> }>();
const host = useHost();
const navigation = useNavigation();

const from = shallowRef<ReturnType<typeof startingPoint>>();
useRefresh(async () => {
  if (from.value) return;
  const last = await host.ask({ type: 'last-game', campaign: campaign.id });
  if (last !== undefined) from.value = startingPoint(campaign, last);
});

const start = (choices: unknown, fromShelf?: Record<string, string>) =>
  navigation.begin({ type: 'play-fixture', campaign: campaign.id, choices, fromShelf });
</script>

<template>
  <NightSetup v-if="from && campaign.plan.expedition" v-bind="from" :record="campaign" @start="start" />
  <LagoonSetup v-else-if="from" v-bind="from" @start="start" />
</template>
