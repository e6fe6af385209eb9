<script setup lang="ts">
import { computed } from 'vue';
import { capital } from '../../../../engine/words';
import { of } from '../../rules/bout';
import { abilities } from '../../rules/teams/team';
import { posts } from '../../rules/track';
import BoardPanel from '../../../../renderer/kit/board/BoardPanel.vue';
import ActionButton from '../../../../renderer/kit/input/ActionButton.vue';
import SkaterStats from '../panels/SkaterStats.vue';
import type { LiningUp } from '../model/lining-up';
import { nameAtPost, rivalsOf, rosterOf } from '../model/roster';
import { useOpenBout } from '../model/open-bout';

const { liningUp } = defineProps<{ liningUp: LiningUp }>();
const { bout } = useOpenBout();
const team = computed(() => of(bout.value.teams, liningUp.seat));
const isScouted = computed(() => bout.value.career?.sides[liningUp.seat]?.scouted);
const roster = computed(() => rosterOf(bout.value, liningUp.seat, liningUp.lineUp));
</script>

<template>
  <BoardPanel
    at="middle"
    class="stack"
    :colour="team.colour"
    :style="{ '--team': team.colour }"
    aria-label="Line-up"
  >
    <div class="posts">
      <button
        v-for="(member, i) in liningUp.lineUp.skaters"
        :key="i"
        :aria-pressed="i === liningUp.post"
        @click="liningUp.selectPost(i)"
      >
        <small
          ><kbd>{{ i + 1 }}</kbd> {{ capital(posts[i] ?? '') }}</small
        >
        <b class="one-line">{{ nameAtPost(bout, liningUp.seat, member) }}</b>
      </button>
    </div>
    <div class="roster" :style="{ gridTemplateRows: `repeat(${Math.ceil(roster.length / 2) + 1}, auto)` }">
      <SkaterStats
        v-for="column in 2"
        :key="column"
        class="headings"
        :style="{ gridArea: `1 / ${column}` }"
      />
      <button
        v-for="{ sheet, member, note, carrying, now, fit, place } in roster"
        :key="member"
        :class="{ plain: place < 0 }"
        :disabled="!fit"
        @click="liningUp.click(member)"
      >
        <b class="place">{{ place < 0 ? '' : place + 1 }}</b>
        <span class="one-line who">
          {{ sheet.name }}
          <small class="tone-big">{{ note }}</small>
          <small v-for="name in sheet.abilities" :key="name" class="soft" :title="abilities[name].effect"
            >&nbsp;{{ name }}</small
          >
          <small v-if="carrying" class="tone-big carrying">{{ carrying }}</small>
        </span>
        <SkaterStats class="push" :sheet="sheet" :now="now" />
      </button>
    </div>
    <p v-if="liningUp.isBench" class="row soft spread text-centre">
      Against:
      <span v-for="rival in rivalsOf(bout, liningUp.seat)" :key="rival.name"
        >{{ rival.name }}<br /><SkaterStats :sheet="rival.sheet"
      /></span>
    </p>
    <p v-if="isScouted" class="tone-good">You have scouted them, so everyone’s Strategy here is 1 higher.</p>
    <p v-if="liningUp.train" class="row soft">
      <ActionButton :action="liningUp.train" /> lets the skater at the marked post ignore tiredness.
    </p>
  </BoardPanel>
</template>

<style scoped>
.posts {
  display: grid;
  grid-template-columns: repeat(5, minmax(0, 1fr));
  gap: 0.4rem;
}
.posts button {
  flex-direction: column;
  gap: 0;
}
.posts b {
  max-width: 100%;
  color: var(--team-writing, var(--team));
  font: 1.25rem var(--display);
}
.roster {
  display: grid;
  grid-auto-flow: column;
  grid-template-columns: repeat(2, minmax(0, 25rem));
  gap: 0.15rem 1rem;
}
.headings {
  justify-self: end;
  margin-right: 0.45em;
}
.roster button {
  padding: 0.25em 0.4em;
}
.who {
  text-align: left;
}
.carrying {
  display: block;
  line-height: 1.1;
  white-space: normal;
}
.place {
  flex: none;
  width: 1em;
  color: var(--team-writing, var(--team));
}
[data-contrast='high'] section {
  --team-writing: var(--text);
}
</style>
