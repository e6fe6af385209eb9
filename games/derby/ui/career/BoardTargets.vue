<script setup lang="ts">
import { computed } from 'vue';
import { nth } from '../../../../engine/story';
import { capital } from '../../../../engine/words';
import { type Board, demandIn, placeOf, seasonsToWin, verdictInWords } from '../../rules/career/board';
import type { Season } from '../../rules/league/table';

/** D51: what the board asks in each season of a solo career, and what it has to say once this one is over. */
const { board, season } = defineProps<{ board: Board; season: Season }>();

const verdicts = { kept: 'You keep the job', won: 'The career is won', sacked: 'You are sacked' };

function progress(): string {
  if (season.bouts.every(({ tally }) => !tally)) return 'this season';
  return `you ${season.champion ? 'finished' : 'stand'} ${nth(placeOf(season, board.member))}`;
}

const steps = computed(() => {
  const first = Math.max(1, season.season - seasonsToWin + 1);
  return Array.from({ length: seasonsToWin }, (_, i) => first + i).map((number) => {
    const { target, rivals } = demandIn(number);
    const isNow = number === season.season;
    const isMet = isNow ? board.verdict === 'kept' || board.verdict === 'won' : number < season.season;
    const sign = isMet ? '✓' : isNow && board.verdict === 'sacked' ? '✕' : number;
    const note = isNow ? progress() : isMet ? 'done' : `against ${rivals} coaches`;
    return { number, sign, isNow, isMet, target: capital(target), note };
  });
});
</script>

<template>
  <section class="card-panel stack" :class="board.verdict" aria-label="The board">
    <div v-if="board.verdict !== 'waiting'">
      <h2 class="verdict">{{ verdicts[board.verdict] }}</h2>
      <p>{{ verdictInWords(board, season.season) }}</p>
    </div>
    <div class="row wrap">
      <b class="soft">The board’s targets</b>
      <ol class="bare-list row wrap grow">
        <li
          v-for="{ number, sign, isNow, isMet, target, note } in steps"
          :key="number"
          class="row"
          :class="{ met: isMet, soft: !isNow }"
          :aria-current="isNow ? 'step' : undefined"
        >
          <b class="sign" aria-hidden="true">{{ sign }}</b>
          <span
            ><span class="unseen">Season {{ number }}: </span><b>{{ target }}</b
            >: {{ note }}</span
          >
        </li>
      </ol>
    </div>
  </section>
</template>

<style scoped>
section {
  gap: var(--space-2);
  padding-block: var(--space-2);
}
.verdict {
  color: var(--good);
  font: italic 800 2.4rem/1.1 var(--display);
  text-transform: uppercase;
}
.won .verdict {
  color: var(--brass-bright);
}
.sacked {
  background: linear-gradient(90deg, color-mix(in srgb, var(--alarm) 45%, var(--panel)), var(--panel) 70%);
}
.sacked .verdict {
  color: var(--bad);
}
ol {
  justify-content: space-evenly;
}
.sign {
  flex: none;
  width: 1.6em;
  border: 1px solid var(--edge);
  border-radius: 50%;
  line-height: 1.5;
  text-align: center;
}
[aria-current] .sign {
  background: var(--gold);
  color: var(--ink);
}
.met .sign {
  background: var(--good);
  color: var(--ink);
}
</style>
