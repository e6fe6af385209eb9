<script setup lang="ts">
import { computed } from 'vue';
import { listed } from '../../../../engine/words';
import { companiesOf } from '../../rules/expedition/fold';
import { guineas } from '../../rules/expedition/purse';
import { isFitting, wareInWords } from '../../rules/expedition/wares';
import { traits } from '../../rules/night/gear';
import type { SeasonRecord } from '../../rules/season/standings';
import { crewColours } from '../model/look';
import { deedsInWords, epitaphOf } from './words';

/** For the saved report: each crew that has sailed, the living and then the dead. */
const { record, season } = defineProps<{ record: SeasonRecord; season: number }>();
const companies = computed(() =>
  companiesOf(record, season)
    .filter(({ nights }) => nights > 0)
    .map((company) => ({ ...company, fitted: listed(company.gear.filter(isFitting).map(wareInWords)) })),
);
</script>

<template>
  <section v-if="companies.length > 0">
    <h2>The muster roll</h2>
    <div class="epilogues">
      <article
        v-for="{ id, name, colour, launch, fitted, purse, men, graves } in companies"
        :key="id"
        :style="{ borderTopColor: crewColours[colour] }"
      >
        <h3>{{ name }}</h3>
        <p>In the {{ launch }}{{ fitted && `, with ${fitted}` }}. {{ guineas(purse) }} in hand.</p>
        <ul>
          <li v-for="man in men" :key="man.name">
            <b>{{ man.name }}</b>{{
              man.traits.map((trait) => `, ${traits[trait].name.toLowerCase()}`).join('')
            }}
            <span class="soft">({{ deedsInWords(man) }})</span>
          </li>
        </ul>
        <details v-if="graves.length > 0">
          <summary>In memory of {{ graves.length }}</summary>
          <p v-for="(grave, i) in graves" :key="i" class="soft">
            {{ grave.man.name }} {{ epitaphOf(grave, season) }}.
          </p>
        </details>
      </article>
    </div>
  </section>
</template>
