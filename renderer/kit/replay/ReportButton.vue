<script setup lang="ts">
import { useHost } from '../connection/host';
import { loadScreen } from '../game/catalogue';
import { useOpenGame } from '../game/open-game';
import GameReport from '../report/GameReport.vue';
import { saveReport } from '../report/save-report';

const host = useHost();
const play = useOpenGame();

async function save(): Promise<void> {
  const { game, screens } = play.value;
  const story = await host.ask({ type: 'story', game: game.id });
  const tables = await loadScreen(game.kind, 'Report');
  if (story) await saveReport(story.game.name, GameReport, { story, screens, tables });
}
</script>

<template>
  <button title="The whole game as one web page, for the club's site" @click="save">Save a report</button>
</template>
