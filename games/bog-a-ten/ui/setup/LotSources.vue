<script setup lang="ts">
import type { Source } from '../../../../engine/game';
import OneOf from '../../../../renderer/kit/widgets/OneOf.vue';
import { lotSources } from './choices';

const straws = defineModel<Source>('straws', { required: true });
const balls = defineModel<Source>('balls', { required: true });
</script>

<template>
  <div class="row">
    <span>Straws <small class="soft">one red, one black, one clear</small></span>
    <OneOf v-model="straws" class="push" label="Straws" :options="lotSources" />
  </div>
  <div class="row">
    <span>Balls <small class="soft">a 2, a 4, a 6 and five 8s</small></span>
    <OneOf v-model="balls" class="push" label="Balls" :options="lotSources" />
  </div>
</template>
