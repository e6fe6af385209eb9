<script setup lang="ts">
import { computed, ref } from 'vue';
import { coachOf, of } from '../../rules/bout';
import { type Command, mostScore } from '../../rules/umpire/commands';
import { useJointSettings } from '../../../../renderer/kit/connection/joint-settings';
import ModalDialog from '../../../../renderer/kit/widgets/ModalDialog.vue';
import NumberStepper from '../../../../renderer/kit/widgets/NumberStepper.vue';
import SeatChoice from '../../../../renderer/kit/widgets/SeatChoice.vue';
import { useClosingCommand } from '../../../../renderer/kit/game/closing-command';
import StandingOrders from '../panels/StandingOrders.vue';
import { useOpenBout } from '../model/open-bout';

const { seat } = defineProps<{ seat: 0 | 1 }>();
const emit = defineEmits<{ close: [] }>();

const { play, command } = useOpenBout();
const finish = useClosingCommand<Command>(emit);
const team = of(play.value.staticData.teams, seat);
const coach = computed(() => coachOf(play.value.view, seat));
const [seating, reseat] = useJointSettings(
  () => ({ player: coach.value.player, cards: coach.value.cards }),
  (both) => command({ do: 'seat', seat, ...both }),
);
const score = ref(coach.value.ledger.score);
</script>

<template>
  <ModalDialog :title="team.name" :width="36" @close="emit('close')">
    <div class="row">
      <SeatChoice who="this team" :player="seating.player" :cards="seating.cards" @change="reseat" />
    </div>
    <p class="soft">Changing between real and dealt cards in a jam deals this team's cards again.</p>
    <StandingOrders :seat="seat" />
    <form class="row" @submit.prevent="finish({ do: 'set-score', seat, score })">
      <h3>Score</h3>
      <NumberStepper v-model="score" class="push" label="Score" :most="mostScore" />
      <button class="primary" :disabled="score === coach.ledger.score">Override</button>
    </form>
  </ModalDialog>
</template>
