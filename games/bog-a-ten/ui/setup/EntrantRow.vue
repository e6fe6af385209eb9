<script setup lang="ts">
import { type Colour, colours, type Entrant, nameOfColour } from '../../rules/setup';
import { crewColours } from '../model/look';
import { valueOfField } from '../../../../renderer/kit/widgets/fields';
import SeatChoice from '../../../../renderer/kit/widgets/SeatChoice.vue';

const { choosable = colours } = defineProps<{
  who: string;
  choosable?: readonly Colour[];
  /** What an empty name says. */
  unnamed?: string;
}>();
const emit = defineEmits<{ named: [] }>();
const crew = defineModel<Entrant>({ required: true });

function recolour(event: Event): void {
  const colour = colours.find((each) => each === valueOfField(event));
  if (colour) crew.value = { ...crew.value, colour };
}

const rename = (event: Event) => (crew.value = { ...crew.value, name: valueOfField(event) });
</script>

<template>
  <div class="row">
    <select
      :value="crew.colour"
      :aria-label="`Colour of ${who}`"
      :style="{ background: crewColours[crew.colour] }"
      @change="recolour"
    >
      <option
        v-for="colour in choosable"
        :key="colour"
        :value="colour"
        :style="{ background: crewColours[colour] }"
      >
        {{ nameOfColour(colour) }}
      </option>
    </select>
    <input
      class="crew-name"
      :value="crew.name"
      :aria-label="`Name of ${who}`"
      :placeholder="unnamed ?? `Name, or just ${nameOfColour(crew.colour)}`"
      maxlength="60"
      @input="rename"
      @keydown.enter.prevent="emit('named')"
    />
    <SeatChoice
      :who="who"
      :player="crew.player"
      :cards="crew.cards"
      @change="crew = { ...crew, ...$event }"
    />
    <slot />
  </div>
</template>

<style scoped>
select {
  padding-inline: 0.4em;
  color: var(--ink);
  font-weight: 700;
}
input {
  flex: 1;
  width: 6rem;
}
@media (width < 54rem) {
  input {
    flex-basis: 14rem;
  }
}
</style>
