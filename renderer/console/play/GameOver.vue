<script setup lang="ts">
import { computed } from 'vue';
import { endingOf } from '../../app/log';
import { useOpenGame } from '../../app/open-game';
import { useNavigation } from '../navigation';

const play = useOpenGame();
const navigation = useNavigation();

const verdict = computed(() => {
  if (!play.value.verdict) return null;
  const { is, words, best } = play.value.verdict;
  const record = best ? ` Your best: ${best}.` : '';
  return {
    best: `Challenge met, and your best yet! ${words}.`,
    met: `Challenge met. ${words}.${record}`,
    failed: `The challenge is not met this time.${record}`,
    helped: `The umpire had a hand in it, so this one does not count.${record}`,
  }[is];
});

const again = (sameDeal: boolean) => navigation.begin({ type: 'again', game: play.value.game.id, sameDeal });
</script>

<template>
  <div>
    <h2 class="tone-big one-line">{{ endingOf(play.screens, play, play.lines) }}</h2>
    <p v-if="verdict" role="status">{{ verdict }}</p>
  </div>
  <div class="row again">
    <button class="primary" @click="again(false)">Play again</button>
    <button @click="again(true)">Try the same deal</button>
    <button @click="navigation.go(`#/new/${play.screens.kind}`)">New game</button>
    <span class="soft">
      This one is saved. Undo goes back into it.
      <template v-if="play.seed"
        ><br />Its seed is <b>{{ play.seed }}</b></template
      >
    </span>
  </div>
</template>

<style scoped>
h2 {
  font-size: 1.65rem;
  line-height: 1.25;
}

.again {
  padding-bottom: 0.3rem;
}

button {
  flex: none;
  font-size: 1.15rem;
}

b {
  color: var(--text);
  user-select: all;
}
</style>
