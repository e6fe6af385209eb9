<script setup lang="ts">
import steamer from 'game-icon:paddle-steamer';
import grave from 'game-icon:tombstone';
import { count } from '../../../../engine/words';
import type { Company } from '../../rules/expedition/company';
import { guineas } from '../../rules/expedition/purse';
import { place } from '../../rules/expedition/story/words';
import { isFitting, wares } from '../../rules/expedition/wares';
import { effectOf, traits } from '../../rules/night/gear';
import type { Style } from '../../rules/night/styles';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import { crewColours } from '../model/look';
import CrewEmblem from '../panels/CrewEmblem.vue';
import { deedsInWords, epitaphOf } from './words';

/** A crew as it would sail next. `manner` is a bot's level and style. */
defineProps<{ company: Company; season: number; standing: string; manner?: Pick<Style, 'name' | 'about'> }>();
</script>

<template>
  <li
    class="well column company"
    :style="{ '--seat': crewColours[company.colour] }"
    :aria-label="company.name"
  >
    <div class="row baseline">
      <h3 class="one-line">
        <CrewEmblem :colour="company.colour" /> <bdi class="seat-name">{{ company.name }}</bdi>
      </h3>
      <b class="push nowrap tone-big">{{ guineas(company.purse) }}</b>
    </div>
    <p class="soft">{{ standing }}</p>
    <p v-if="manner">
      <b>{{ manner.name }}.</b> <i>{{ manner.about }}</i>
    </p>
    <div class="ruled">
      <b><GameIcon :path="steamer" /> The {{ company.launch }}</b>
      <p v-for="id in company.gear" :key="id" class="gain">
        {{ wares[id].name }}{{ isFitting(id) ? '' : ', for one night' }}.
        <span class="soft">{{ effectOf(wares[id]) }}</span>
      </p>
    </div>
    <ul class="bare-list ruled grow" aria-label="Men">
      <li v-for="(man, i) in company.men" :key="man.name">
        <p class="row baseline">
          <span
            ><b>{{ man.name }}</b
            >{{ i === 0 ? ', the hero' : '' }}</span
          >
          <span class="push soft">{{ deedsInWords(man) }}</span>
        </p>
        <p v-for="id in man.traits" :key="id" class="gain">
          <span :class="traits[id].isScar ? 'tone-bad' : 'tone-good'"
            >{{ traits[id].isScar ? '✕' : '★' }} {{ traits[id].name }}.</span
          >
          <span class="soft">{{ ` ${effectOf(traits[id])}` }}</span>
        </p>
      </li>
    </ul>
    <details v-if="company.graves.length + company.lostLaunches.length > 0" class="ruled">
      <summary>
        <GameIcon :path="grave" /> {{ count(company.graves.length, 'grave')
        }}<template v-if="company.lostLaunches.length > 0"
          >, and {{ count(company.lostLaunches.length, 'launch', 'launches') }} lost</template
        >
      </summary>
      <p v-for="(each, i) in company.graves" :key="i" class="soft">
        <b>{{ each.man.name }}</b> {{ epitaphOf(each, season) }}.
      </p>
      <p v-for="{ name, lagoon } in company.lostLaunches" :key="name" class="soft">
        <b>The {{ name }}</b> was lost at {{ place(lagoon) }}.
      </p>
    </details>
  </li>
</template>

<style scoped>
.company {
  min-width: 0;
  border-top: 0.25rem solid var(--seat);
  padding-block: 0.4rem 0.2rem;
  font-size: var(--text-s);
  line-height: 1.3;
  overflow-wrap: anywhere;
}

h3 {
  font-size: var(--text-xl);
}

.company > p:last-of-type {
  margin-bottom: var(--space-1);
}

.gain {
  padding-left: 0.8em;
}

summary {
  padding-block: 0.2rem;
  cursor: pointer;
}
</style>
