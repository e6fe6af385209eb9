<script setup lang="ts">
import { computed, onBeforeUnmount, watch } from 'vue';
import type { OpenCampaign } from '../../../../protocol/campaigns';
import { standingsOf, useCovers } from '../../../kit/direction/covers';
import ShowOnTable from './ShowOnTable.vue';

/** For a campaign's page. The standings on the Table follow that page, and go when it does. */
const { campaign, season } = defineProps<{ campaign: OpenCampaign; season: number }>();
const covers = useCovers();
const cover = computed(() => standingsOf(campaign, season));
const isUp = () => covers.cover?.is === 'campaign' && covers.cover.campaign === campaign.id;

watch(cover, (now) => isUp() && covers.show(now));
onBeforeUnmount(() => isUp() && covers.show(null));
</script>

<template>
  <ShowOnTable :cover="cover" />
</template>
