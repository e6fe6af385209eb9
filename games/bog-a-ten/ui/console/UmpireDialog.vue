<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue';
import type { BogATen } from '../../rules';
import { crewsAtTable } from '../../rules/open/state';
import { type Command, isBetweenTurns } from '../../rules/umpire/commands';
import { isInGame } from '../../rules/crew';
import { colours } from '../../rules/entrants';
import { useJointSettings } from '../../../../renderer/kit/connection/joint-settings';
import { useActions, useOpenGame } from '../../../../renderer/kit/game/open-game';
import ModalDialog from '../../../../renderer/kit/widgets/ModalDialog.vue';
import { useClosingCommand } from '../../../../renderer/kit/game/closing-command';
import { crewColours } from '../model/look';
import { named, nextEntrant } from '../setup/choices';
import EntrantRow from '../setup/EntrantRow.vue';
import LotSources from '../setup/LotSources.vue';

const emit = defineEmits<{ close: []; crew: [seat: number] }>();

const play = useOpenGame<BogATen>();
const { command } = useActions<Command>();
const finish = useClosingCommand<Command>(emit);
const view = computed(() => play.value.view);
const taken = computed(() => view.value.crews.filter(isInGame).map(({ colour }) => colour));
const free = computed(() => colours.filter((colour) => !taken.value.includes(colour)));
const latecomer = ref(nextEntrant(taken.value));
const [lots, changeLots] = useJointSettings(
  () => ({ straws: view.value.straws, balls: view.value.balls }),
  (both) => command({ do: 'lots', ...both }),
);

const joinButton = useTemplateRef('joinButton');
const join = () => finish({ do: 'join', crew: named(latecomer.value) });
</script>

<template>
  <ModalDialog title="Umpire" :width="48" @close="emit('close')">
    <h3>Crews <small class="soft">Override, hand to the bot, sit out or retire</small></h3>
    <div class="row crews">
      <button
        v-for="[seat, crew] in crewsAtTable(view)"
        :key="seat"
        :style="{ borderColor: crewColours[crew.colour] }"
        @click="emit('crew', seat)"
      >
        <span class="one-line">{{ crew.name }}</span>
      </button>
    </div>

    <template v-if="!view.open"
      ><h3>A latecomer</h3>
      <p v-if="view.timeCalled" class="soft">Time has been called, so no more crews can join.</p>
      <form v-else-if="free.length" @submit.prevent="join">
        <EntrantRow v-model="latecomer" who="the latecomer" :choosable="free" @named="joinButton?.click()"
          ><button ref="joinButton" class="primary">Join</button></EntrantRow
        >
      </form>
      <p v-else class="soft">Every start mark is taken.</p></template
    >

    <h3>Straws and balls</h3>
    <LotSources
      :straws="lots.straws"
      :balls="lots.balls"
      @update:straws="changeLots({ straws: $event })"
      @update:balls="changeLots({ balls: $event })"
    />

    <h3 v-if="!view.open">Out of time</h3>
    <div v-if="!view.open" class="row">
      <p class="soft">
        The game ends {{ isBetweenTurns(view) ? 'now' : 'with this turn' }}. Crews rank by idol, stones,
        tokens, men and then integrity.
      </p>
      <button class="push rigid" :disabled="view.timeCalled" @click="finish({ do: 'call-time' })">
        Call time
      </button>
    </div>
  </ModalDialog>
</template>

<style scoped>
h3:not(:first-child) {
  border-top: 1px solid var(--line);
  padding-top: 0.8rem;
}
small {
  font: 500 0.85rem var(--font);
}
.crews {
  flex-wrap: wrap;
}
.crews button {
  max-width: 10rem;
  border-left-width: 0.4rem;
}
</style>
