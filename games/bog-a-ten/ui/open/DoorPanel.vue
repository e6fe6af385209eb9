<script setup lang="ts">
import { computed } from 'vue';
import { useHost } from '../../../../renderer/kit/connection/host';
import ClockFace from '../../../../renderer/kit/game/ClockFace.vue';
import QrCode from '../../../../renderer/kit/widgets/QrCode.vue';
import HonourList from './HonourList.vue';
import { useOpenTable } from './open-table';

/** The side of an open table's Table: how to join, who is next, and the roll of honour. */
const host = useHost();
const { play, table, link, queue, asking } = useOpenTable();
const namesShown = 2;
const more = computed(() => Math.max(0, queue.value.length - namesShown) + asking.value.length);
</script>

<template>
  <section class="door column" aria-label="Open table">
    <h2 class="call">{{ link ? 'Scan to play' : 'Open table' }}</h2>
    <QrCode v-if="link" class="code" :text="link" label="The code to join with" />
    <p v-if="!play.replay" class="soft text-centre">
      {{ link ? 'or tell the umpire' : 'To play, give the umpire a name' }}
    </p>
    <p v-if="host.clock && !play.replay" class="row spread">Time left <ClockFace class="bold" /></p>
    <p v-else aria-hidden="true">&nbsp;</p>

    <div v-if="table.queue.length" role="group" aria-label="Queue">
      <h2>Next to sail</h2>
      <bdi v-for="{ id, name } in queue.slice(0, namesShown)" :key="id" class="one-line">{{ name }}</bdi>
      <p v-if="more" class="soft">{{ queue.length ? `and ${more} more` : `${more} at the door` }}</p>
    </div>
    <div>
      <h2>Roll of honour</h2>
      <HonourList
        v-if="table.quickest.length"
        :table
        :honours="table.quickest.slice(0, 5)"
        label="Quickest escapes"
      />
      <p v-else class="soft">Nobody has escaped yet. Be the first!</p>
    </div>
    <div v-if="table.latest.length">
      <h2>Latest out</h2>
      <HonourList :table :honours="table.latest.slice(0, 3)" label="Latest escapes" />
    </div>
  </section>
</template>

<style scoped>
.door {
  position: relative;
  z-index: 5;
  gap: calc(0.2 * var(--least));
  overflow: hidden;
  border-right: 0.1rem solid var(--line);
  padding: calc(0.3 * var(--least)) calc(0.45 * var(--least));
  background: var(--deep);
  font-size: var(--least);
  line-height: 1.15;
  cursor: none;
}
.door > * {
  flex: none;
}
h2 {
  margin-top: 0.25em;
  color: var(--brass);
  font-size: 1.1em;
}
.call {
  margin: 0;
  font-size: 1.5em;
  text-align: center;
}
.code {
  align-self: center;
  width: 9em;
  border-radius: 0.3em;
}
[aria-label='Queue'] bdi {
  display: block;
}
</style>
