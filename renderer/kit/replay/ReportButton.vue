<script setup lang="ts">
import { useHost } from '../connection/host';
import { useOpenGame } from '../game/open-game';
import GameReport from '../report/GameReport.vue';
import { saveReport } from '../report/save-report';

const host = useHost();
const play = useOpenGame();

async function save(): Promise<void> {
  const { game, screens } = play.value;
  const story = await host.ask({ type: 'story', game: game.id });
  if (story) await saveReport(story.game.name, GameReport, { story, screens });
}
</script>

<template>
  <button title="The whole game as one web page, for the club's site" @click="save">Save a report</button>
</template>
