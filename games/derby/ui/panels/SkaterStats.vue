<script setup lang="ts">
import { capital } from '../../../../engine/words';
import { rankName } from '../../rules/cards/cards';
import { type Attribute, attributes, type Member } from '../../rules/teams/team';

/** With no skater it is the row of headings. `now` gives an attribute as it stands, if that can differ from her sheet. */
defineProps<{ sheet?: Member; now?: (attribute: Attribute) => number }>();

const headings = { soul: 'Soul', speed: 'Spd', strategy: 'Stgy', strength: 'Str' };
</script>

<template>
  <span class="stats">
    <template v-for="attribute in attributes" :key="attribute">
      <b
        v-if="sheet"
        :title="capital(attribute)"
        :class="{ 'tone-bad': now && now(attribute) < sheet[attribute] }"
      >
        {{ rankName(now?.(attribute) ?? sheet[attribute]) }}
      </b>
      <small v-else class="soft" :title="capital(attribute)">{{ headings[attribute] }}</small>
    </template>
  </span>
</template>

<style scoped>
.stats {
  display: inline-grid;
  flex: none;
  grid-template-columns: repeat(4, 1.65em);
  text-align: center;
}
small {
  font-size: 0.72em;
}
</style>
