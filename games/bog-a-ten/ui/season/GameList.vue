<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Season } from '../../rules/season/standings';
import PlayedActions from '../../../../renderer/kit/campaign/PlayedActions.vue';
import { dayOf } from '../../../../renderer/kit/widgets/dates';
import { headingOf, resultInWords } from './summary';

const { season } = defineProps<{ season: Season }>();
const shown = ref(6);
const games = computed(() => season.all.toReversed().slice(0, shown.value));
</script>

<template>
  <section class="card-panel stack">
    <h2>Games</h2>
    <p v-if="games.length === 0" class="soft">
      None yet. To count a one-off game, choose <b>Add to a campaign</b> in its menu on the home screen.
    </p>
    <ol class="bare-list" aria-label="Games">
      <li v-for="played in games" :key="played.game" class="row ruled" :aria-label="played.name">
        <div class="shrink">
          <p class="one-line">
            <b>{{ played.name }}</b>
            <span class="soft"> · {{ headingOf(season, played) }} · {{ dayOf(played.playedAt) }}</span>
          </p>
          <p class="soft one-line">{{ played.tally ? resultInWords(played.tally) : 'Under way' }}</p>
        </div>
        <PlayedActions class="push" :played="played" />
      </li>
    </ol>
    <button v-if="season.all.length > shown" class="plain soft" @click="shown = Infinity">
      Show all {{ season.all.length }}
    </button>
  </section>
</template>
