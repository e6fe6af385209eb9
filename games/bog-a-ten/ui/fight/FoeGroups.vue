<script setup lang="ts">
import { computed } from 'vue';
import { isYetToAttack } from '../../rules/turn/combat';
import type { StaticData } from '../../rules/play';
import type { Crew, Foe } from '../../rules/state';
import { speciesOf } from '../../rules/wildlife/fauna';
import FoeCard from './FoeCard.vue';

/** For the room: the creatures that nobody aims at, as one picture for each kind. */
const { foes, attacker } = defineProps<{ staticData: StaticData; crew: Crew; foes: Foe[]; attacker?: Foe }>();

const mostKinds = 6;

const groups = computed(() => {
  const all = [...new Set(foes.map(({ creature }) => creature))].flatMap((kind) => {
    const own = foes.filter(({ creature }) => creature === kind);
    const foe = own.find((each) => each === attacker) ?? own.findLast(({ card }) => card) ?? own[0];
    return foe ? [{ foe, number: own.filter(isYetToAttack).length || own.length }] : [];
  });
  if (all.length <= mostKinds) return { shown: all, more: 0 };
  // The kinds attack in order, so those in sight move on with the attacker.
  const attacking = all.findIndex(({ foe }) => foe === attacker);
  const from = Math.max(0, attacking - mostKinds + 2);
  const shown = all.slice(from, from + mostKinds - 1);
  const rest = all.filter((group) => !shown.includes(group));
  return { shown, more: rest.reduce((sum, { number }) => sum + number, 0) };
});
</script>

<template>
  <div class="groups wrap">
    <FoeCard
      v-for="{ foe, number } in groups.shown"
      :key="foe.creature"
      v-bind="{ foe, crew, number }"
      :species="speciesOf(staticData, foe.creature)"
      :attacking="foe === attacker"
    />
    <span v-if="groups.more">and {{ groups.more }} more</span>
  </div>
</template>

<style scoped>
.groups {
  --portrait: 1.9em;
  align-items: center;
  justify-content: center;
  gap: 0.3em 0.5em;
  margin-top: 0.2em;
}
</style>
