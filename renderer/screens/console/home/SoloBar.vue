<script setup lang="ts">
import medal from 'game-icon:ribbon-medal';
import cap from 'game-icon:graduate-cap';
import { ref } from 'vue';
import { useReply } from '../../../kit/connection/refresh';
import { offeredTitles } from '../../../shell/titles';
import GameIcon from '../../../kit/widgets/GameIcon.vue';
import { botLevels } from '../../../kit/widgets/seats';
import GuidesDialog from '../guide/GuidesDialog.vue';
import ChallengesDialog from './ChallengesDialog.vue';
import { useSolo } from '../../../kit/game/solo';

const { level, cards, quickPlay, takeOn } = useSolo();
const [opponents] = useReply({ type: 'opponents' });
/** "novice bots", where the level is left to the host. */
function suited(kind: string): string {
  const opponent = opponents.value?.find((each) => each.kind === kind);
  return level.value === 'suited' && opponent ? `${opponent.level} bots` : '';
}
const choosing = ref(false);
const learning = ref(false);
</script>

<template>
  <section class="row wrap" aria-label="Solo">
    <h2>Quick play</h2>
    <button
      v-for="{ kind, title } in offeredTitles"
      :key="kind"
      class="quick"
      :aria-label="`Quick play: ${title} ${suited(kind)}`.trim()"
      @click="quickPlay(kind)"
    >
      {{ title }} <small v-if="level === 'suited'">{{ suited(kind) }}</small>
    </button>
    <label class="row soft">
      against
      <select v-model="level" aria-label="Level of the bots">
        <option value="suited">bots to suit me</option>
        <option v-for="[id, name] in botLevels" :key="id" :value="id">{{ name }} bots</option>
      </select>
    </label>
    <label class="row soft">
      with
      <select v-model="cards" aria-label="Your cards">
        <option value="dealt">the app's cards</option>
        <option value="real">my own cards</option>
      </select>
    </label>
    <button class="push" @click="learning = true"><GameIcon :path="cap" /> Learn</button>
    <GuidesDialog v-if="learning" @close="learning = false" />
    <button @click="choosing = true"><GameIcon :path="medal" /> Challenges</button>
    <ChallengesDialog v-if="choosing" @take="takeOn" @close="choosing = false" />
  </section>
</template>

<style scoped>
.quick {
  flex-direction: column;
  gap: 0;
  border-color: var(--brass);
  color: var(--brass-bright);
  font-weight: 700;
}

.quick:has(small) {
  padding-block: 0.1em 0.25em;
}

/* Its room is kept while the level is on its way, so that no button moves under the pointer. */
.quick small {
  min-height: 1em;
  line-height: 1;
  color: var(--soft);
  font-weight: 500;
}

select {
  padding-inline: 0.4em;
  color: var(--text);
}
</style>
