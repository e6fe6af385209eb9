<script setup lang="ts">
import { computed, reactive } from 'vue';
import type { BogATen } from '../../rules';
import type { Command } from '../../rules/umpire/commands';
import { fullCrew, isInGame, soundLaunch } from '../../rules/crew';
import { maxJokers } from '../../rules/options';
import { isCrossing } from '../../rules/turn/moves';
import { maxTokens } from '../../rules/umpire/overrides';
import { crewAt, isCharted } from '../../rules/play';
import type { Wish } from '../../rules/state';
import { useJointSettings } from '../../../../renderer/kit/connection/joint-settings';
import { useActions, useOpenGame } from '../../../../renderer/kit/game/open-game';
import ModalDialog from '../../../../renderer/kit/widgets/ModalDialog.vue';
import NumberStepper from '../../../../renderer/kit/widgets/NumberStepper.vue';
import OneOf from '../../../../renderer/kit/widgets/OneOf.vue';
import SeatChoice from '../../../../renderer/kit/widgets/SeatChoice.vue';
import { givingUp } from '../model/forecast';
import { useClosingCommand } from '../../../../renderer/kit/game/closing-command';

const { seat } = defineProps<{ seat: number }>();
const emit = defineEmits<{ close: []; place: [] }>();

const play = useOpenGame<BogATen>();
const { command } = useActions<Command>();
const finish = useClosingCommand<Command>(emit);
const crew = computed(() => crewAt(play.value.view, seat));
const [seating, reseat] = useJointSettings(
  () => ({ player: crew.value.player, cards: crew.value.cards }),
  (both) => command({ do: 'seat', seat, ...both }),
);
const { options } = play.value.staticData;
const { men, integrity, tokens, idol, jokers, hero, wounded } = crew.value;
const before = { men, integrity, ...tokens, idol, jokers: jokers.length, hero, wounded };
const holdings = reactive({ ...before });

/** Only what was changed is sent, since a bot may play on while this is open. */
const changes = computed(() => {
  const was: Record<string, unknown> = before;
  return Object.fromEntries(Object.entries(holdings).filter(([what, now]) => now !== was[what]));
});

const counts = [
  ['men', 'Men', fullCrew],
  ['integrity', 'Integrity', soundLaunch],
  ['red', 'Red tokens', maxTokens],
  ['black', 'Black tokens', maxTokens],
  ...(options.jokers > 0 || options.startingJoker ? [['jokers', 'Jokers', 2 * maxJokers] as const] : []),
] as const;

const heroes = [
  ['fit', 'Fit'],
  ['wounded', 'Wounded'],
  ['dead', 'Dead'],
] as const;

const leaving = computed(() =>
  crew.value.wish ? crew.value.wish !== 'return' : crew.value.status === 'sitting-out',
);

async function place(): Promise<void> {
  if (
    Object.keys(changes.value).length === 0 ||
    (await command({ do: 'override', seat, set: changes.value }))
  )
    emit('place');
}
const wish = (wanted: Wish) => finish({ do: 'wish', seat, wish: wanted });
</script>

<template>
  <ModalDialog :title="crew.name" :width="32" @close="emit('close')">
    <p v-if="!isInGame(crew) || crew.status === 'escaped'">
      This crew has left the lagoon. Undo brings it back.
    </p>
    <template v-else>
      <div class="row">
        <SeatChoice who="this crew" :player="seating.player" :cards="seating.cards" @change="reseat" />
      </div>
      <div class="row">
        <button v-if="leaving" @click="wish('return')">
          {{ crew.wish === 'give-up' ? 'Play on' : 'Come back' }}
        </button>
        <button v-else @click="wish('sit-out')">Sit out</button>
        <button @click="wish('retire')">Retire</button>
        <button
          v-if="isCrossing(crew) && crew.status === 'playing' && crew.wish !== 'give-up'"
          :title="givingUp(play.staticData, crew)"
          @click="wish('give-up')"
        >
          Give up
        </button>
        <small v-if="play.view.phase !== 'movement'" class="soft">From the next movement phase</small>
      </div>
      <form
        v-if="crew.status === 'playing'"
        class="stack"
        @submit.prevent="finish({ do: 'override', seat, set: changes })"
      >
        <h3>Override <small class="soft">It is logged, and can be undone</small></h3>
        <div v-for="[what, label, most] in counts" :key="what" class="row">
          {{ label }} <NumberStepper v-model="holdings[what]" class="push" :label="label" :most="most" />
        </div>
        <label class="row"
          >Holds an idol <input v-model="holdings.idol" class="push" type="checkbox"
        /></label>
        <template v-if="options.rivalry">
          <div class="row">
            The hero <OneOf v-model="holdings.hero" class="push" label="The hero" :options="heroes" />
          </div>
          <label class="row"
            >A retainer is wounded <input v-model="holdings.wounded" class="push" type="checkbox"
          /></label>
        </template>
        <div class="row">
          <button type="button" @click="place">
            Move it {{ isCharted(play.staticData) ? 'on the map' : 'to other terrain' }}
          </button>
          <button class="primary push" :disabled="Object.keys(changes).length === 0">Override</button>
        </div>
      </form>
    </template>
  </ModalDialog>
</template>

<style scoped>
form {
  gap: 0.55rem;
  border-top: 1px solid var(--line);
  padding-top: 0.8rem;
}
h3 small {
  font: 500 0.85rem var(--font);
}
</style>
