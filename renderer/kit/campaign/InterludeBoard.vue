<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { jointTitle } from '../../../engine/interlude';
import type { ShownInterlude, ShownOption } from '../../../protocol/between-games';
import PhonesButton from '../play/PhonesButton.vue';
import { useCampaignActions } from './campaign-screens';
import InterludeCard from './InterludeCard.vue';

/** Every member's choices before the open campaign's next game, side by side. It shows nothing if there are none. */
const { campaign, playNext } = useCampaignActions();
const interludes = computed(() => campaign().interludes);
const title = computed(() => jointTitle(interludes.value));
const isBrief = computed(() => interludes.value.length > 2);
const ready = computed(() => interludes.value.filter((each) => each.ready.chosen).length);

const lookedAt = shallowRef<{ member: number; option: string }>();
const look = ({ member }: ShownInterlude, { id }: ShownOption) => (lookedAt.value = { member, option: id });
const explained = computed(() => {
  const interlude = interludes.value.find(({ member }) => member === lookedAt.value?.member);
  const options = interlude?.groups.flatMap(({ options, about }) =>
    options.map((each) => ({ ...each, terms: about })),
  );
  const all = interlude && options ? [...options, { ...interlude.ready, terms: undefined }] : [];
  return all.find(({ id }) => id === lookedAt.value?.option);
});

/** To the same place on the next member's card. */
function moveAcross({ target }: KeyboardEvent, by: number): void {
  const card = target instanceof Element ? target.closest('article') : null;
  const beside = by > 0 ? card?.nextElementSibling : card?.previousElementSibling;
  if (!card || !beside) return;
  const place = [...card.querySelectorAll('button')].findIndex((button) => button === target);
  const buttons = [...beside.querySelectorAll('button')];
  (buttons[place] ?? buttons.at(-1))?.focus();
}
</script>

<template>
  <section v-if="interludes.length > 0" class="card-panel stack bounded board" aria-label="Between games">
    <div class="row wrap">
      <h2>{{ title }}</h2>
      <p v-if="interludes.length > 1" class="soft" role="status">
        {{ ready }} of {{ interludes.length }} ready
      </p>
      <PhonesButton v-if="!campaign().isSolo" class="push compact" />
    </div>
    <div
      class="stretched-tiles cards"
      @keydown.left.exact.prevent="moveAcross($event, -1)"
      @keydown.right.exact.prevent="moveAcross($event, 1)"
    >
      <InterludeCard
        v-for="interlude in interludes"
        :key="interlude.member"
        :campaign="campaign().id"
        :interlude="interlude"
        :titled="interlude.title !== title"
        :brief="isBrief"
        @look="look(interlude, $event)"
      >
        <!-- Alone, there is nobody to wait for. -->
        <template v-if="campaign().isSolo && campaign().hasNext" #ready>
          <button class="primary" @click="playNext">Ready: on with the game</button>
        </template>
      </InterludeCard>
    </div>
    <!-- Each button says the same to a screen reader. -->
    <p v-if="isBrief" class="floating-bar explanation" aria-hidden="true">
      <template v-if="explained">
        <b class="tone-big">{{ explained.label }}:</b> {{ explained.about }}
        <i v-if="explained.barred" class="tone-bad">{{ explained.barred }}</i>
        <span v-else class="soft">{{ explained.terms }}</span>
      </template>
      <span v-else class="soft">
        Point at a choice to read what it does. A second click takes it back. By keyboard, use the arrows and
        <kbd>Space</kbd>.
      </span>
    </p>
  </section>
</template>

<style scoped>
.board {
  gap: var(--space-2);
  padding-inline: var(--space-3);
}

.cards {
  --least-width: 10rem;
  gap: var(--space-2);
}

.explanation {
  position: sticky;
  bottom: var(--space-1);
  z-index: 2;
}

/* The focus is never scrolled under a card's header or the explanation. */
.cards :deep(button) {
  scroll-margin-block: 4.5rem;
}
</style>
