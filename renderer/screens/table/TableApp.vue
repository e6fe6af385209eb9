<script setup lang="ts">
import { useEventListener, useFullscreen } from '@vueuse/core';
import { computed, watchEffect } from 'vue';
import { overNetwork, token } from '../../kit/connection/connection';
import { provideFixedCamera } from '../../kit/direction/direction';
import { useHost } from '../../kit/connection/host';
import LinkBanner from '../../shell/LinkBanner.vue';
import OpenGame from '../../shell/OpenGame.vue';
import WordMark from '../../kit/widgets/WordMark.vue';
import { useFitted } from '../../kit/table/fitting/fitted';
import GridPattern from './GridPattern.vue';
import RecapScreen from './RecapScreen.vue';
import RulerPattern from './RulerPattern.vue';
import { useReadability } from '../../kit/table/readability';
import TableOverlay from '../../kit/table/TableOverlay.vue';
import { useTvToken } from './tv-token';

const host = useHost();
const fitted = useFitted();
useEventListener('dblclick', useFullscreen().toggle);
useReadability();
const tvToken = useTvToken();
watchEffect(() => overNetwork && host.role === 'table' && (tvToken.value = token));
provideFixedCamera(() => fitted.calibration.mode === 'table');

const screen = computed(() => (fitted.calibration.mode === 'table' ? 'TableMode' : 'Table'));
const style = computed(() => {
  const { width, height, transform } = fitted.surface;
  return { width: `${width}px`, height: `${height}px`, transform };
});
</script>

<template>
  <div class="display">
    <div class="surface for-the-room" data-warped :style="style">
      <template v-if="fitted.known">
        <OpenGame
          v-if="host.replay"
          :key="`replay/${host.replay.game.id}`"
          :live="host.replay"
          :screen="screen"
        />
        <RecapScreen v-else-if="host.latest.recap?.now" :recap="host.latest.recap.now" />
        <OpenGame v-else-if="host.live" :key="host.live.game.id" :live="host.live" :screen="screen" />
        <main v-else class="idle centred-page">
          <WordMark />
          <p class="soft">The game will appear here when it starts.</p>
        </main>
      </template>
      <TableOverlay />
      <div v-if="fitted.pattern" class="patterns full-size">
        <GridPattern v-if="fitted.pattern.is === 'grid'" :corner="fitted.pattern.corner" />
        <RulerPattern v-else-if="fitted.pattern.is === 'rulers'" />
      </div>
      <LinkBanner />
    </div>
  </div>
</template>

<style scoped>
/* A projector throws no light where the picture is black. */
.display {
  position: fixed;
  inset: 0;
  overflow: clip;
  background: black;
}
.surface {
  position: absolute;
  overflow: clip;
  background: var(--night);
  transform-origin: 0 0;
}
.patterns {
  z-index: 1000;
}
.idle {
  gap: 1rem;
  background: radial-gradient(var(--raised), var(--night) 75%);
  font-size: 1.4rem;
}
</style>
