<script setup lang="ts">
import type { Story } from '../../../../protocol/replay';
import type { BogATen } from '../../rules';
import { wholeRoll } from '../../rules/open/roll';
import { tallyInWords } from '../../rules/open/words';
import LagoonReport from '../panels/LagoonReport.vue';
import RollTable from './RollTable.vue';

/** An open table has no final places, so its report has the roll of honour instead. */
const { story } = defineProps<{ story: Story<BogATen> }>();
const table = story.view.open;
const honours = table ? wholeRoll(story.lines.flatMap(({ events }) => events)) : [];
</script>

<template>
  <section v-if="table">
    <h2>Roll of honour</h2>
    <p>{{ tallyInWords(table) }}.</p>
    <RollTable v-if="honours.length" :table :honours />
  </section>
  <LagoonReport v-else :story />
</template>
