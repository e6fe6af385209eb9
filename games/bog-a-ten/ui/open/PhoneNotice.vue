<script setup lang="ts">
import { computed, ref } from 'vue';
import { count } from '../../../../engine/words';
import { openLimits } from '../../rules/open/state';
import ClockFace from '../../../../renderer/kit/game/ClockFace.vue';
import ModalDialog from '../../../../renderer/kit/widgets/ModalDialog.vue';
import { useOpenTable } from './open-table';

/** On a phone at an open table: the time left, a warning once its crew has been passed over, and the way out. */
const { play, table, command } = useOpenTable();
const berth = computed(() => table.value.berths[play.value.sees[0] ?? -1]);
const isLeaving = computed(() => play.value.view.crews[play.value.sees[0] ?? -1]?.wish === 'retire');
const isTimed = computed(
  () => table.value.terms.timed && table.value.wait.keys.includes(play.value.asking?.question.key ?? ''),
);
const turnsLeft = computed(() => openLimits.idleTurns - (berth.value?.idle ?? 0));
const isSure = ref(false);

async function leave(id: string): Promise<void> {
  await command({ do: 'leave', id });
  isSure.value = false;
}
</script>

<template>
  <template v-if="berth && !play.outcome">
    <div v-if="berth.idle > 0 && !isLeaving" class="row notice warning" role="alert">
      <p>
        You were passed over.
        {{
          turnsLeft > 0
            ? `Miss ${count(turnsLeft, 'more turn')}, and your crew goes home.`
            : 'Your crew goes home after this turn.'
        }}
      </p>
      <button class="push rigid" @click="command({ do: 'present', id: berth.id })">I’m here</button>
    </div>
    <div v-else class="row notice">
      <p v-if="isLeaving">Your crew goes home after this turn.</p>
      <p v-else-if="isTimed">Answer within <ClockFace class="bold" /></p>
      <p v-else class="soft">
        Your turn {{ play.view.turn - berth.since + 1 }}. The quickest out top the roll.
      </p>
      <button class="plain push rigid" :disabled="isLeaving" @click="isSure = true">Leave</button>
    </div>
    <ModalDialog v-if="isSure" title="Leave the game?" @close="isSure = false">
      <p>Your crew goes home, and someone else can have its place.</p>
      <template #actions>
        <button @click="isSure = false">Stay</button>
        <button class="primary" @click="leave(berth.id)">Go home</button>
      </template>
    </ModalDialog>
  </template>
</template>

<style scoped>
.notice {
  margin: 0.1rem 0 -0.3rem;
  padding-left: 0.4rem;
  font-size: 0.95rem;
  line-height: 1.15;
}
.warning {
  margin: 0.3rem 0 0;
  border-radius: var(--radius);
  padding: 0.3rem 0.3rem 0.3rem 0.6rem;
  background: var(--alarm);
  font-weight: 700;
}
</style>
