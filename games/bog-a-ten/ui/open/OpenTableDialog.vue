<script setup lang="ts">
import { computed, ref } from 'vue';
import { same } from '../../../../engine/json';
import { isCharted } from '../../rules/play';
import { tallyInWords } from '../../rules/open/words';
import { useNavigation } from '../../../../renderer/kit/navigation/navigation';
import ModalDialog from '../../../../renderer/kit/widgets/ModalDialog.vue';
import { crewColours } from '../model/look';
import HonourList from './HonourList.vue';
import JoinCode from './JoinCode.vue';
import { useOpenTable } from './open-table';
import TermsFields from './TermsFields.vue';

const emit = defineEmits<{ close: [] }>();
const navigation = useNavigation();
const { play, table, command } = useOpenTable();
const terms = ref(table.value.terms);

const people = computed(() =>
  play.value.view.crews.flatMap((crew, seat) => {
    const berth = table.value.berths[seat];
    return berth && !berth.hasGone && crew.player === 'person' ? { ...crew, id: berth.id } : [];
  }),
);
/** Every name of the roll that a Table can show. */
const honours = computed(() => {
  const { quickest, latest } = table.value;
  return [...quickest, ...latest.filter(({ id }) => !quickest.some((each) => each.id === id))];
});
const isRemoved = (id: string) => table.value.removed.includes(id);

function leaveFor(go: () => unknown): void {
  emit('close');
  go();
}
const closeTable = async () => (await command({ do: 'close' })) && emit('close');
</script>

<template>
  <ModalDialog title="Open table" :width="66" @close="emit('close')">
    <div class="split folds">
      <div class="stack bounded">
        <JoinCode @phones="leaveFor(() => (navigation.help = { page: 'phones' }))" />
        <form class="well stack bounded" @submit.prevent="command({ do: 'terms', terms })">
          <TermsFields v-model="terms" :has-map="isCharted(play.staticData)" />
          <button class="primary push" :disabled="same(terms, table.terms)">Change the terms</button>
        </form>
      </div>
      <div class="stack bounded lists">
        <h3>In the lagoon</h3>
        <ul v-if="people.length" class="bare-list" aria-label="In the lagoon">
          <li v-for="{ id, name, colour, wish } in people" :key="id" class="row">
            <bdi class="one-line seat-name" :style="{ '--seat': crewColours[colour] }">{{ name }}</bdi>
            <button class="push" :disabled="isRemoved(id)" @click="command({ do: 'remove-name', id })">
              Remove the name
            </button>
            <button :disabled="wish === 'retire'" @click="command({ do: 'turn-away', id })">Turn away</button>
          </li>
        </ul>
        <p v-else class="soft">Nobody just now.</p>
        <template v-if="table.queue.length">
          <h3>Queue</h3>
          <ol class="bare-list" aria-label="Queue">
            <li v-for="{ id, name, isLetIn } in table.queue" :key="id" class="row">
              <bdi class="one-line grow">{{ name }}</bdi>
              <button v-if="!isLetIn" class="primary" @click="command({ do: 'let-in', id })">Let in</button>
              <button @click="command({ do: 'turn-away', id })">Turn away</button>
            </li>
          </ol>
        </template>
        <h3>
          Roll of honour <small class="soft">{{ tallyInWords(table) }}</small>
        </h3>
        <HonourList v-if="honours.length" v-slot="{ honour: { id } }" :table :honours label="Roll of honour">
          <button :disabled="isRemoved(id)" @click="command({ do: 'remove-name', id })">
            Remove the name
          </button>
        </HonourList>
      </div>
    </div>
    <template #actions>
      <small class="soft grow">Closing ends the day. Undo opens the table again.</small>
      <button @click="leaveFor(() => navigation.print({ aid: 'roll' }))">Print the roll</button>
      <button @click="closeTable">Close the table</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.split {
  --split: 1.15fr;
  gap: var(--space-4);
}
form,
.lists {
  gap: 0.45rem;
}
h3 small {
  font: 500 0.85rem var(--font);
}
.lists button {
  flex: none;
  margin-block: 1px;
  padding-block: 0.15em;
  font-size: var(--text-s);
}
</style>
