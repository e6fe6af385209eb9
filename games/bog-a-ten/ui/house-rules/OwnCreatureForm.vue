<script setup lang="ts">
import { capital } from '../../../../engine/words';
import { maxHits, type OwnCreature, pictures } from '../../rules/wildlife/house-rules';
import NumberStepper from '../../../../renderer/kit/widgets/NumberStepper.vue';
import OneOf from '../../../../renderer/kit/widgets/OneOf.vue';
import CreaturePortrait from '../creatures/CreaturePortrait.vue';
import type { Mistake } from './mistakes';

defineProps<{ haunts: string[]; wrong: Mistake['field'][] }>();
const emit = defineEmits<{ remove: [] }>();
const creature = defineModel<OwnCreature>({ required: true });

const comings = [
  ['single', 'Alone'],
  ['pack', 'Pack'],
  ['multitude', 'Double pack'],
] as const;

const habits = [
  ['killsOnAce', 'Kills only on an ace'],
  ['undying', 'Can only be driven off'],
  ['simultaneous', 'Strikes back as it dies'],
] as const;
</script>

<template>
  <section class="row own" :aria-label="creature.name">
    <CreaturePortrait class="likeness" :picture="creature.picture" />
    <div class="stack fields">
      <div class="row wrap">
        <input
          v-model="creature.name"
          aria-label="Name of the creature"
          maxlength="60"
          :aria-invalid="wrong.includes('name')"
        />
        <select v-model="creature.picture" aria-label="Picture">
          <option v-for="picture in pictures" :key="picture" :value="picture">
            {{ capital(picture) }} picture
          </option>
        </select>
        <span>Hits</span>
        <NumberStepper
          v-model="creature.hits"
          label="Hits"
          :most="maxHits"
          :invalid="wrong.includes('hits')"
        />
        <OneOf v-model="creature.comes" label="It comes" :options="comings" />
        <button class="plain push" @click="emit('remove')">Remove</button>
      </div>
      <div class="row wrap">
        <label v-for="[habit, label] in habits" :key="habit" class="row"
          ><input v-model="creature[habit]" type="checkbox" /> {{ label }}</label
        >
        <span v-if="haunts.length" class="push soft">{{ haunts.join(' · ') }}</span>
        <span v-else class="push tone-big">Put it in the encounter table to meet it.</span>
      </div>
    </div>
  </section>
</template>

<style scoped>
.own {
  border-radius: var(--radius);
  padding: 0.6rem;
  background: var(--deep);
}

.likeness {
  font-size: 3.4rem;
}

.fields {
  flex: 1;
  gap: 0.5rem;
}

label {
  gap: 0.35em;
  margin-right: 0.6em;
}
</style>
