<script setup lang="ts">
import { computed } from 'vue';
import { useHost } from '../../connection/host';
import { standingIn } from '../../game/catalogue';
import PagedSheet from './PagedSheet.vue';

const host = useHost();

const seats = computed(() => (host.live ? standingIn(host.live) : []));
</script>

<template>
  <PagedSheet v-if="host.live" :title="host.live.game.name" about="How it stands" :seconds="10">
    <ul class="bare-list" aria-label="Standings" :style="{ '--rows': seats.length }">
      <li
        v-for="({ name, colour, facts }, seat) in seats"
        :key="seat"
        :class="{ score: facts.length === 1 }"
        :style="{ borderColor: colour }"
      >
        <b
          ><bdi>{{ name }}</bdi></b
        >
        <span>{{ facts.join(' · ') }}</span>
      </li>
    </ul>
  </PagedSheet>
</template>

<style scoped>
ul {
  font-size: clamp(1em, min(100cqh / var(--rows) / 3.2, 100cqw / 42), 1.5em);
}
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  margin-bottom: 0.25em;
  border-left: 0.4em solid;
  padding: 0.1em 0.6em;
  background: var(--panel);
  line-height: 1.25;
  overflow-wrap: anywhere;
  break-inside: avoid;
}
span {
  color: var(--soft);
}
.score {
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 1em;
  padding-block: 0.8em;
  font-size: 2em;
}
.score span {
  color: var(--brass-bright);
  font-weight: 700;
}
</style>
