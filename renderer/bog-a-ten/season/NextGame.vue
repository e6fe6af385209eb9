<script setup lang="ts">
import type { Seasons } from '../../../rules/bog-a-ten/season';
import { regularOf } from '../../../rules/bog-a-ten/season/plan';
import type { OpenCampaign } from '../../../protocol/campaigns';
import { useNavigation } from '../../console/navigation';
import LagoonSetup from '../setup/LagoonSetup.vue';

/** The usual set-up, starting from those who played last time and the rules that they played by. */
const { campaign } = defineProps<{ campaign: OpenCampaign<Seasons> }>();
const navigation = useNavigation();
const { crews, usual } = campaign.plan;
const last = campaign.played.at(-1)?.members ?? [];
const isNew = (id: number) => !campaign.played.some(({ members }) => members.includes(id));
const present = crews.filter(({ id }) => last.includes(id) || isNew(id)).map(regularOf);

const start = (choices: unknown, fromShelf?: Record<string, string>) =>
  navigation.begin({ type: 'play-fixture', campaign: campaign.id, choices, fromShelf });
</script>

<template>
  <LagoonSetup :regulars="crews.map(regularOf)" :present="present" :usual="usual" @start="start" />
</template>
