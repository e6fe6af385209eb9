<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import type { Seat } from '../../../engine/game';
import { capital, count } from '../../../engine/words';
import type { Review, ReviewableSeat } from '../../../protocol/solo';
import { useHost } from '../connection/host';
import ModalDialog from '../widgets/ModalDialog.vue';
import { useReviews } from './reviews';

const { game, seats } = defineProps<{ game: string; seats: ReviewableSeat[] }>();
const emit = defineEmits<{ see: [step: number]; close: [] }>();
const host = useHost();
const reviews = useReviews();

const seat = ref<Seat | undefined>(seats.length === 1 ? seats[0]?.seat : reviews.of(game)?.seat);
const chosen = computed(() => seats.find((each) => each.seat === seat.value));
const review = shallowRef<Review | 'working' | 'stopped'>();

watch(
  seat,
  async (wanted, _, onCleanup) => {
    review.value = undefined;
    if (wanted === undefined || chosen.value?.obstacle) return;
    let isWanted = true;
    onCleanup(() => {
      isWanted = false;
      if (host.link.is === 'up') void host.tell({ type: 'stop-reviewing' });
    });
    review.value = 'working';
    const done = await reviews.load(game, wanted);
    if (isWanted) review.value = done ?? 'stopped';
  },
  { immediate: true },
);

function summaryOf({ decisions, weighed, agreed, moments }: Review): string {
  if (weighed === 0)
    return 'There is nothing to judge: this seat made no decision of a kind that the expert can weigh.';
  const all = `${count(weighed, 'decision')} that it weighed${decisions > weighed ? `, out of ${decisions}` : ''}`;
  const calls = moments.length > 0 ? ' These were your best calls.' : '';
  if (agreed === weighed)
    return `You did what the expert would in ${weighed === 1 ? 'the' : 'all'} ${all}.${calls}`;
  const rest = moments.some(({ agrees }) => !agrees)
    ? ' These mattered most.'
    : ` None of the others clearly cost you anything.${calls}`;
  return `You did what the expert would in ${agreed} of the ${all}.${rest}`;
}
</script>

<template>
  <ModalDialog title="Review" :width="58" @close="emit('close')">
    <div v-if="seats.length > 1" class="row wrap" role="group" aria-label="Whose play">
      <span class="soft">Whose play?</span>
      <button
        v-for="each in seats"
        :key="each.seat"
        :class="{ primary: each.seat === seat }"
        :aria-pressed="each.seat === seat"
        @click="seat = each.seat"
      >
        {{ each.name }}
      </button>
    </div>
    <p role="status">
      <template v-if="chosen?.obstacle">{{ chosen.obstacle }}</template>
      <template v-else-if="review === 'working'">The expert is going through your decisions.</template>
      <template v-else-if="review === 'stopped'">The review was stopped. Close this and try again.</template>
      <template v-else-if="review">{{ summaryOf(review) }}</template>
    </p>
    <progress
      v-if="review === 'working'"
      aria-label="The review"
      :value="host.latest['review-progress']?.share ?? 0"
    />
    <template v-else-if="typeof review === 'object' && review.weighed > 0">
      <ol v-if="review.moments.length > 0" class="bare-list stack">
        <li v-for="({ when, agrees, size, chose, advice, step }, i) in review.moments" :key="i">
          <div class="row wrap">
            <h3>{{ capital(when) }}</h3>
            <b :class="agrees ? 'tone-good' : 'tone-bad'">{{
              agrees ? `A good call, worth ${size} over the next best` : `Cost ${size}`
            }}</b>
            <button class="push" @click="emit('see', step)">See it in the replay</button>
          </div>
          <dl>
            <dt class="soft">You chose</dt>
            <dd>{{ chose }}.</dd>
            <dt class="soft">{{ agrees ? 'The expert too' : 'The expert' }}</dt>
            <dd>{{ advice }}</dd>
          </dl>
        </li>
      </ol>
      <p class="soft small-print">
        These are the expert's estimates, from only what you could see at the time, and not from how the cards
        fell. {{ review.method }}
      </p>
    </template>
  </ModalDialog>
</template>

<style scoped>
li {
  border-radius: var(--radius);
  padding: 0.5rem 0.6rem 0.7rem 0.9rem;
  background: var(--deep);
}

h3 {
  color: var(--brass);
  font-size: 1.3rem;
}

dl {
  display: grid;
  grid-template-columns: 7.5em minmax(0, 1fr);
  gap: 0.2rem 0.6rem;
  margin: 0.2rem 0 0;
}

dd {
  margin: 0;
}

progress {
  width: 100%;
  accent-color: var(--brass);
}

.small-print {
  font-size: var(--text-s);
}
</style>
