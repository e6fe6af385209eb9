<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import type { CampaignCard } from '../../../protocol/campaigns';
import type { GameCard } from '../../../protocol/messages';
import { useHost } from '../connection/host';
import { useReply } from '../connection/refresh';
import { endingOf } from '../game/log';
import { useOpenGame } from '../game/open-game';
import { useSolo } from '../game/solo';
import AdoptDialog from '../campaign/AdoptDialog.vue';
import ReportButton from '../replay/ReportButton.vue';
import ReviewButton from '../review/ReviewButton.vue';
import CopyButton from '../widgets/CopyButton.vue';
import { useNavigation } from '../navigation/navigation';

const play = useOpenGame();
const navigation = useNavigation();
const host = useHost();

const campaigns = shallowRef<CampaignCard[]>([]);
// A correction can change the result without taking this panel away.
watch(
  () => play.value.revision,
  async () => (campaigns.value = (await host.ask({ type: 'campaigns' })) ?? []),
  { immediate: true },
);
const own = computed(() => campaigns.value.find(({ id }) => id === play.value.game.campaign?.id));
const canJoin = computed(
  () =>
    !play.value.game.goal &&
    !play.value.daily &&
    play.value.screens.isAdoptable?.(play.value) !== false &&
    campaigns.value.some(({ kind, readable }) => readable && kind === play.value.game.kind),
);
const adopting = shallowRef<GameCard | null>(null);

/** The dialog needs this game's entry in the list of games, which names its seats. It is nearly always on the first page. */
async function adopt(skip = 0): Promise<void> {
  const page = await host.ask({ type: 'list', skip });
  const card = page?.games.find(({ id }) => id === play.value.game.id);
  if (card && 'seats' in card) adopting.value = card;
  else if (page?.more) await adopt(skip + page.games.length);
}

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

const { stepUp } = useSolo();
const [opponents, reloadOpponents] = useReply({ type: 'opponents' });
watch(() => play.value.revision, reloadOpponents);
const harder = computed(() => opponents.value?.find(({ earnedIn }) => earnedIn === play.value.game.id));

const again = (sameDeal: boolean) => navigation.begin({ type: 'again', game: play.value.game.id, sameDeal });
</script>

<template>
  <div class="row spread">
    <div class="shrink">
      <h2 class="tone-big one-line">{{ endingOf(play.screens, play, play.lines) }}</h2>
      <p v-if="verdict" role="status">{{ verdict }}</p>
      <p v-if="play.daily" class="line" role="status">{{ play.daily.line }}</p>
      <p v-if="own" class="one-line" role="status">{{ own.headline }}.</p>
      <p class="soft">
        This one is saved. Undo goes back into it.
        <template v-if="play.seed && !play.guidance && !play.daily"
          >Its seed is <b>{{ play.seed }}</b></template
        >
      </p>
    </div>
    <ReviewButton
      :key="play.game.id"
      class="push"
      @see="navigation.go(`#/replay/${play.game.id}/${$event}`)"
    />
    <CopyButton v-if="play.daily" class="primary" :text="play.daily.line">Copy the result</CopyButton>
    <button
      v-if="harder"
      class="primary"
      title="Begins a quick play game"
      @click="stepUp(harder.kind, harder.level)"
    >
      Step up to {{ harder.level }} bots
    </button>
  </div>
  <div class="row wrap again">
    <button
      v-if="play.game.campaign"
      class="primary"
      @click="navigation.go(`#/campaign/${play.game.campaign.id}`)"
    >
      Back to the standings
    </button>
    <!-- In a guided game, the guide's panel offers what to do next. -->
    <template v-else-if="!play.guidance">
      <template v-if="play.screens.hasRematch?.(play) !== false">
        <button :class="{ primary: !harder && !play.daily }" @click="again(false)">Play again</button>
        <button @click="again(true)">Try the same deal</button>
      </template>
      <button @click="navigation.go(`#/new/${play.screens.kind}`)">New game</button>
      <button v-if="canJoin" @click="adopt()">Add to a campaign</button>
    </template>
    <button class="push" @click="navigation.go(`#/replay/${play.game.id}`)">Watch the replay</button>
    <ReportButton />
  </div>
  <AdoptDialog v-if="adopting" :game="adopting" :campaigns="campaigns" @close="adopting = null" />
</template>

<style scoped>
h2 {
  font-size: min(1.65rem, var(--prompt-size) * 1.3);
  line-height: 1.25;
}

.again {
  padding-bottom: 0.3rem;
}

button,
.spread > :deep(button) {
  flex: none;
  font-size: 1.15rem;
}

b,
.line {
  color: var(--text);
  user-select: all;
}
</style>
