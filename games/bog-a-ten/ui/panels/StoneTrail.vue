<script setup lang="ts">
import idol from 'game-icon:totem-head';
import { computed } from 'vue';
import type { BogATen } from '../../rules';
import { crewAt } from '../../rules/play';
import { idolStone, lastStone } from '../../rules/turn/temple';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';

/** A crew's way over the ten stones, so that straws drawn turn after turn read as one run. */
const { seat } = defineProps<{ seat: number }>();
const play = useOpenGame<BogATen>();

const way = computed(() => {
  const { place } = crewAt(play.value.view, seat);
  return place.on === 'stones' ? place : { passed: 0, stone: 0 };
});
</script>

<template>
  <div class="row trail" role="img" :aria-label="`${way.passed} of ${lastStone} stones passed`">
    <b
      v-for="stone in lastStone"
      :key="stone"
      :class="{ passed: stone <= way.passed, due: stone > way.passed && stone <= way.stone }"
    >
      <GameIcon v-if="stone === idolStone" :path="idol" /><template v-else>{{ stone }}</template>
    </b>
  </div>
</template>

<style scoped>
.trail {
  flex: none;
  justify-content: center;
  gap: 0.2em;
  font-size: 0.85rem;
}
b {
  display: grid;
  place-items: center;
  width: 1.75em;
  height: 1.75em;
  border: 0.1em dashed var(--line);
  border-radius: 50%;
  color: var(--soft);
}
.passed {
  border: 0;
  background: var(--paper);
  color: var(--ink);
}
.due {
  border: 0.18em solid var(--brass);
  color: var(--brass-bright);
}
</style>
