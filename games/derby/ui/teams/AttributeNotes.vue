<script setup lang="ts">
import { capital } from '../../../../engine/words';
import { type Attribute, attributes, dearAttributes } from '../../rules/teams/team';

const buys: Record<Attribute, string> = {
  soul: 'Fewer injuries, safer fouls, and half of her poise.',
  speed: 'Steps for each thrust. In Club night, the pack goes no faster than its pivot.',
  strategy: 'Lane changes, grip, and more cards in a block. In Club night, a pivot wins the pace with it.',
  strength: 'Harder blocks, longer whips, and the other half of her poise.',
};
</script>

<template>
  <p v-for="attribute in attributes" :key="attribute">
    <b>{{ capital(attribute) }}.</b>
    <span class="soft">{{ ` ${buys[attribute]}` }}</span>
    <span v-if="dearAttributes.includes(attribute)"> Above 8 it costs double.</span>
  </p>
  <p><b>Poise</b><span class="soft"> is what she stands up to a block with.</span></p>
</template>

<style scoped>
p {
  padding: 0.2rem 0;
  font-size: 0.9rem;
  line-height: 1.2;
}
</style>
