<script setup lang="ts">
import { computed } from 'vue';
import { posts } from '../../rules/track';
import type { LiningUp } from '../model/lining-up';
import { rivalsOf, rosterOf } from '../model/roster';
import SkaterStats from '../panels/SkaterStats.vue';
import { useOpenBout } from '../model/open-bout';

/** The whole team. A tap puts a skater at the marked post. */
const { liningUp } = defineProps<{ liningUp: LiningUp }>();
const { bout } = useOpenBout();
const roster = computed(() => rosterOf(bout.value, liningUp.seat, liningUp.lineUp));
</script>

<template>
  <div class="roster" role="group" aria-label="Line-up">
    <p class="row headings">
      <span class="soft">Tap a skater to be {{ posts[liningUp.post] }}</span>
      <SkaterStats class="push" />
    </p>
    <button
      v-for="{ sheet, member, note, carrying, now, fit, place } in roster"
      :key="member"
      :class="{ plain: place < 0 }"
      :aria-pressed="place === liningUp.post"
      :disabled="!fit"
      @click="liningUp.put(member)"
    >
      <b class="place">{{ place < 0 ? '' : place + 1 }}</b>
      <span class="who">
        <span class="one-line">{{ sheet.name }}</span>
        <small class="soft one-line"
          ><b class="tone-big">{{ note }}</b> {{ sheet.abilities.join(', ') }}</small
        >
        <small v-if="carrying" class="tone-big">{{ carrying }}</small>
      </span>
      <SkaterStats class="push" :sheet="sheet" :now="now" />
    </button>
    <template v-if="liningUp.isBench">
      <h3>Against</h3>
      <p v-for="({ name, sheet }, i) in rivalsOf(bout, liningUp.seat)" :key="i" class="row soft">
        {{ name }} <SkaterStats class="push" :sheet="sheet" />
      </p>
    </template>
  </div>
</template>

<style scoped>
.roster {
  position: absolute;
  inset: 0;
  display: grid;
  grid-auto-rows: max-content;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  overflow-y: auto;
  padding: 0 0.4rem 0.4rem;
  background: var(--night);
}
button,
p,
h3 {
  padding: 0 0.5rem;
}
.headings {
  position: sticky;
  top: 0;
  z-index: 1;
  padding-block: 0.3rem;
  background: var(--night);
}
.place {
  flex: none;
  width: 1em;
  color: var(--seat);
}
.who {
  display: grid;
  line-height: 1.15;
  text-align: left;
}
</style>
