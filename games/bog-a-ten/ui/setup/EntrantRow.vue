<script setup lang="ts">
import { toRefs } from '@vueuse/core';
import { type Colour, colours, type Entrant, nameOfColour } from '../../rules/entrants';
import { crewColours } from '../model/look';
import SeatChoice from '../../../../renderer/kit/widgets/SeatChoice.vue';

const { choosable = colours } = defineProps<{
  who: string;
  choosable?: readonly Colour[];

  /** The placeholder for an empty name. */
  unnamed?: string;
  /** Disables the button that removes the crew, which the slot can replace. A string is shown as the reason. */
  stays?: boolean | string;
}>();
const emit = defineEmits<{ named: []; remove: [] }>();
const crew = defineModel<Entrant>({ required: true });

const { colour, name } = toRefs(crew);
</script>

<template>
  <div class="row">
    <select v-model="colour" :aria-label="`Colour of ${who}`" :style="{ background: crewColours[colour] }">
      <option v-for="each in choosable" :key="each" :value="each" :style="{ background: crewColours[each] }">
        {{ nameOfColour(each) }}
      </option>
    </select>
    <input
      v-model="name"
      class="crew-name"
      :aria-label="`Name of ${who}`"
      :placeholder="unnamed ?? `Name, or just ${nameOfColour(crew.colour)}`"
      maxlength="60"
      @keydown.enter.prevent="emit('named')"
    />
    <SeatChoice
      :who="who"
      :player="crew.player"
      :cards="crew.cards"
      @change="crew = { ...crew, ...$event }"
    />
    <slot
      ><button
        type="button"
        class="plain"
        :aria-label="`Remove ${who}`"
        :title="typeof stays === 'string' ? stays : undefined"
        :disabled="!!stays"
        @click="emit('remove')"
      >
        ✕
      </button></slot
    >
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
