<script setup lang="ts">
import type { TurnedIn } from '../../app/log';
import CardPicker from '../../cards/CardPicker.vue';
import DrawnThing from '../../cards/DrawnThing.vue';
import ModalDialog from '../../ui/ModalDialog.vue';
import { useCorrection } from './correction';
import LogLines from './LogLines.vue';

const { turned } = defineProps<{ turned: TurnedIn }>();
const emit = defineEmits<{ close: [] }>();
const { past, trial, changes, half, press, onKeydown, confirm, retype } = useCorrection(
  turned.line.number,
  () => emit('close'),
);

const piles = [
  ['setAside', 'Set aside, as they no longer fit'],
  ['waiting', 'Kept, in case they are asked for again'],
] as const;
</script>

<template>
  <ModalDialog
    :title="`Correct ${turned.who}: ${turned.purpose}`"
    :width="54"
    @close="emit('close')"
    @keydown="onKeydown"
    @mousedown.prevent
  >
    <div class="row swap">
      <DrawnThing :drawn="turned.drawn" /> → <DrawnThing v-if="trial" :drawn="trial.drawn" />
      <span v-else>What was it really?</span>
    </div>
    <CardPicker
      v-if="!trial && past?.question.type === 'chance'"
      :question="past.question"
      :half="half"
      @press="press"
    />

    <template v-if="changes">
      <template v-for="[pile, label] in piles" :key="pile">
        <section v-if="changes[pile].length" class="row pile" :aria-label="label">
          {{ label }}:
          <DrawnThing
            v-for="(card, i) in changes[pile]"
            :key="i"
            :drawn="card.drawn"
            :title="`${card.who}: ${card.purpose}`"
          />
        </section>
      </template>
      <p v-if="changes.next">
        Play goes on with <b>{{ changes.next.who }}: {{ changes.next.action }}</b
        >{{ /[.?!]$/.test(changes.next.action) ? '' : '.' }}
      </p>
      <p v-if="changes.gone.length + changes.come.length === 0">That changes nothing.</p>
      <div v-else class="sides">
        <section aria-label="No longer">
          <h3>No longer</h3>
          <LogLines class="gone" :told="changes.gone" />
        </section>
        <section aria-label="Instead">
          <h3>Instead</h3>
          <LogLines :told="changes.come" />
        </section>
      </div>
    </template>

    <template v-if="trial" #actions>
      <button @click="retype">Another card <kbd>⌫</kbd></button>
      <button class="primary" @click="confirm">Correct it <kbd>Enter</kbd></button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.swap {
  font-size: 1.3rem;
}
.sides {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 1.2rem;
}
h3 {
  margin-bottom: 0.3rem;
}
.gone :deep(span) {
  text-decoration: line-through 1px;
}
.pile {
  flex-wrap: wrap;
  gap: 0.3rem;
}
</style>
