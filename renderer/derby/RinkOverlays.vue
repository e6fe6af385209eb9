<script setup lang="ts">
import { computed } from 'vue';
import type { Derby } from '../../rules/derby';
import { useOpenGame } from '../app/open-game';
import BoardBanner from '../ui/BoardBanner.vue';
import BlockScene from './BlockScene.vue';
import LayOutGuide from './LayOutGuide.vue';
import ScoreSheet from './ScoreSheet.vue';
import { boutOf, choresDue } from './telling';

/** What both screens lay over the track. It is all public. */
defineProps<{ skatersListed: number }>();

const play = useOpenGame<Derby>();
const chores = computed(() => choresDue(play.value, play.value.lines));
</script>

<template>
  <BoardBanner v-if="chores.length" aria-label="With the cards">{{
    chores.map(({ text }) => text).join(' ')
  }}</BoardBanner>
  <BlockScene />
  <LayOutGuide v-if="play.asking?.question.for === 'lay-out'" :bout="boutOf(play)" />
  <ScoreSheet v-if="play.view.phase === 'break' || play.outcome" :bout="boutOf(play)" :most="skatersListed" />
</template>
