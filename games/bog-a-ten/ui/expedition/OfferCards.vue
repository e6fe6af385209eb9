<script setup lang="ts">
import { useId } from 'vue';
import { count, listed } from '../../../../engine/words';
import type { Offer } from '../../rules/expedition/chart';
import { type Remains, wrecksIn } from '../../rules/expedition/remains';
import { twists } from '../../rules/night/twists';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import { looks, wreckIcon } from '../night/looks';
import OfferPicture from './OfferPicture.vue';
import { byName } from './words';

/** The coming night's offers. They are radio buttons, unless they are only `shown`, with the vote's choice marked. */
defineProps<{ offers: Offer[]; remains: Remains; shown?: boolean; withVotes: boolean }>();
const chosen = defineModel<number | undefined>({ required: true });
const id = useId();
</script>

<template>
  <div class="stretched-tiles offers" :role="shown ? 'group' : 'radiogroup'" aria-label="Where to sail">
    <component
      :is="shown ? 'article' : 'label'"
      v-for="({ lagoon, twist, voters }, i) in offers"
      :key="i"
      class="offer"
      :class="{ chosen: i === chosen }"
    >
      <OfferPicture :lagoon :twist :wrecks="wrecksIn(remains, lagoon.name)" />
      <span class="words">
        <span class="row">
          <input
            v-if="!shown"
            v-model="chosen"
            type="radio"
            :name="id"
            :value="i"
            :aria-label="`${lagoon.name}: ${twists[twist].name}`"
            :aria-describedby="`${id}-${i}`"
          />
          <b class="lagoon">{{ lagoon.name }}</b>
        </span>
        <b class="twist"><GameIcon :path="looks[twist].icon" /> {{ twists[twist].name }}</b>
        <span :id="`${id}-${i}`">{{ twists[twist].about }}</span>
      </span>
      <span v-if="wrecksIn(remains, lagoon.name).length > 0" class="all-columns tone-good">
        <GameIcon :path="wreckIcon(undefined, '')" /> To loot: {{ byName(wrecksIn(remains, lagoon.name)) }}.
      </span>
      <span v-if="withVotes" class="all-columns votes">
        <b v-if="shown && i === chosen" class="tone-big">✓ Winning. </b>
        <template v-if="voters.length > 0">{{ count(voters.length, 'vote') }}: {{ listed(voters) }}</template>
        <span v-else class="soft">No votes</span>
      </span>
    </component>
  </div>
</template>

<style scoped>
.offers {
  --least-width: min(100%, 22rem);
  gap: var(--space-2);
}

.offer {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
  align-content: space-between;
  align-items: start;
  gap: var(--space-1) 0.6rem;
  border: 2px solid transparent;
  border-radius: var(--radius-l);
  padding: 0.4rem;
  background: var(--deep);
  font-size: var(--text-s);
  line-height: 1.25;
  overflow-wrap: anywhere;
}

label {
  cursor: pointer;
}

label:hover {
  border-color: var(--edge);
}

.offer.chosen {
  border-color: var(--brass);
}

.words {
  display: grid;
  gap: 0.15rem;
}

.row {
  gap: 0.35em;
}

input {
  margin: 0;
}

.lagoon {
  font: var(--text-l) / 1.15 var(--display);
}

.twist {
  color: var(--brass);
  font-size: var(--text-m);
}
</style>
