<script setup lang="ts">
import type { Derby } from '../../rules';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import BlockScene from './BlockScene.vue';
import LayOutGuide from './LayOutGuide.vue';
import PacePanel from './PacePanel.vue';
import ScoreSheet from './ScoreSheet.vue';
import { boutOf } from '../model/telling';

/** What the Console and the Table lay over the track. It is all public. */

const play = useOpenGame<Derby>();
</script>

<template>
  <BlockScene />
  <PacePanel />
  <LayOutGuide v-if="play.asking?.question.for === 'lay-out'" :bout="boutOf(play)" />
  <ScoreSheet v-if="play.view.phase === 'break' || play.outcome" :bout="boutOf(play)" />
</template>
