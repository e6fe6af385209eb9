<script setup lang="ts">
import type { OpenCampaign } from '../../../../protocol/campaigns';
import { recordsOf } from '../../rules/career/records';
import type { Leagues } from '../../rules/league';
import { careersOf } from '../../rules/league/careers';
import { finalSlot, seasonOf } from '../../rules/league/table';
import CampaignReport from '../../../../renderer/kit/campaign/CampaignReport.vue';
import ChronicleReport from '../../../../renderer/kit/campaign/ChronicleReport.vue';
import RecordBook from '../career/RecordBook.vue';
import SkaterCareers from './SkaterCareers.vue';
import { scoreOf, summaryOf } from './summary';

const { campaign, season: number } = defineProps<{ campaign: OpenCampaign<Leagues>; season: number }>();
const season = seasonOf(campaign, number);
const careers = careersOf(campaign, number);
const records = campaign.plan.career ? recordsOf(campaign, number) : [];
</script>

<template>
  <CampaignReport :name="campaign.name" game="Hell on Eight Wheels" :summary="summaryOf(campaign, season)" />
  <ChronicleReport :campaign :season="number" />
  <section v-if="records.length > 0">
    <h2>The record book</h2>
    <RecordBook :records />
  </section>
  <section>
    <h2>Fixtures</h2>
    <table>
      <tbody>
        <tr v-for="(fixture, i) in season.fixtures" :key="i">
          <td class="soft">{{ fixture.slot === finalSlot ? 'Final' : `Round\u00a0${fixture.slot}` }}</td>
          <template v-for="({ id, team }, side) in fixture.clubs" :key="id">
            <td v-if="side === 1" class="number">
              <b>{{ scoreOf(fixture) }}</b>
            </td>
            <td class="name">
              <bdi :style="{ color: team.colour }">{{ team.name }}</bdi>
            </td>
          </template>
        </tr>
      </tbody>
    </table>
  </section>
  <section v-if="careers.length > 0">
    <h2>Skaters</h2>
    <SkaterCareers :careers="careers" />
  </section>
</template>
