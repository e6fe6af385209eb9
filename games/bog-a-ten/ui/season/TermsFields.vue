<script setup lang="ts">
import { toRefs } from '@vueuse/core';
import { longestSeason, mostPoints, type Terms } from '../../rules/season/plan';
import { maxCrews } from '../../rules/entrants';
import RuleLink from '../../../../renderer/kit/play/RuleLink.vue';
import NumberField from '../../../../renderer/kit/widgets/NumberField.vue';
import NumberStepper from '../../../../renderer/kit/widgets/NumberStepper.vue';
import OneOf from '../../../../renderer/kit/widgets/OneOf.vue';
import OursBadge from '../setup/OursBadge.vue';

/** An expedition has a last night, and its men gain traits in place of becoming veterans. */
defineProps<{ isExpedition: boolean }>();
const terms = defineModel<Terms>({ required: true });
const set = (change: Partial<Terms>) => (terms.value = { ...terms.value, ...change });
const { veterans } = toRefs(terms);

const places = ['1st', '2nd', '3rd', '4th', '5th', '6th', '7th', '8th'];
const lengths = [
  ['set', 'A set number'],
  ['open', 'Until we stop'],
] as const;

function score(place: number, points: number): void {
  const all = Array.from({ length: maxCrews }, (_, i) =>
    i === place ? points : (terms.value.points[i] ?? 0),
  );
  set({ points: all.slice(0, Math.max(1, all.findLastIndex(Boolean) + 1)) });
}
</script>

<template>
  <div class="row wrap">
    {{ isExpedition ? 'Nights' : 'Games' }}
    <OneOf
      v-if="!isExpedition || terms.length === null"
      label="Length of the season"
      :model-value="terms.length === null ? 'open' : 'set'"
      :options="lengths"
      @update:model-value="set({ length: $event === 'open' ? null : 6, ended: false })"
    />
    <NumberStepper
      v-if="terms.length !== null"
      :label="`${isExpedition ? 'Nights' : 'Games'} in the season`"
      :model-value="terms.length"
      :least="1"
      :most="longestSeason"
      @update:model-value="set({ length: $event })"
    />
  </div>
  <p>Points for each place</p>
  <div class="places">
    <label v-for="(place, i) in places" :key="place" class="soft">
      {{ place }}
      <NumberField
        min="0"
        :max="mostPoints"
        placeholder="0"
        :value="terms.points[i]"
        :aria-label="`Points for ${place}`"
        @enter="score(i, $event)"
      />
    </label>
  </div>
  <p v-if="isExpedition" class="soft">
    The last night counts double. A night that is missed earns half the average, shown in brackets.
  </p>
  <label v-else class="row">
    <input v-model="veterans" type="checkbox" />
    <span>Veterans <OursBadge>Our house rule</OursBadge></span>
  </label>
  <p v-if="!isExpedition" class="soft">
    A retainer who comes home with an idol has +1 firepower in later games, until he dies.
    <RuleLink type="button" rule="B47" />
  </p>
</template>

<style scoped>
.places {
  display: grid;
  grid-template-columns: repeat(8, minmax(0, 3.4rem));
  gap: 0.3rem;
  text-align: center;
}

.places input {
  width: 100%;
  padding-inline: 0;
  color: var(--text);
  text-align: center;
  appearance: textfield;
}

.places input::-webkit-inner-spin-button {
  appearance: none;
}
</style>
