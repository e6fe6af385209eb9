<script setup lang="ts">
import { computed, onBeforeUnmount, watch } from 'vue';
import type { OpenCampaign } from '../../../../protocol/campaigns';
import { useDirection } from '../../../kit/direction/direction';
import { standingsOf } from '../../../kit/direction/standings';
import ShowOnTable from './ShowOnTable.vue';

/** For a campaign's page. The standings on the Table follow that page, and go when it does. */
const { campaign, season } = defineProps<{ campaign: OpenCampaign; season: number }>();
const direction = useDirection();
const overlay = computed(() => standingsOf(campaign, season));
const isUp = () => direction.overlay?.is === 'campaign' && direction.overlay.campaign === campaign.id;

watch(overlay, (now) => isUp() && direction.show(now));
onBeforeUnmount(() => isUp() && direction.show(null));
</script>

<template>
  <ShowOnTable :overlay="overlay" />
</template>
